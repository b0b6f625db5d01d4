# Written by lintel design approve.
version: 1
revision: 1

parts:
  # key module
  "key module": {digest: "9873ee1a8e1c400ba6a0d2e3f57dbb43", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key paths
  "key paths": {digest: "e0f474d0de2487555b2170919d86828c", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # title
  "title": {digest: "b72e56b2cfed5f9b34ec8abb2782ec0b", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # responsibility
  "responsibility": {digest: "f521ceb08d964708c90cb6e39a1e3d3f", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract type FS string
  "contract type FS string": {digest: "9e0b224fefd1f002d53d32c91e6adf0e", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # acceptance
  "acceptance": {digest: "4d5202aaf4c1a9fe6dc83c31ea9876c7", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

generated_from:
