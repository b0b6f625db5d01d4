structure:
  cart/:
    stability: critical
  money/:
    stability: stable
  tax/:
    stability: stable
  reports/:
    stability: volatile
  web/:
    stability: volatile
