# Written by lintel design approve.
version: 1
revision: 1

parts:
  # key module
  "key module": {digest: "d17770b886a234d0fbe0362a80ae15eb", by: "sample", at: "2027-01-02T07:15:45Z"}

  # key paths
  "key paths": {digest: "8f79a8fea771c848ce207a1846677e53", by: "sample", at: "2027-01-02T07:15:45Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "sample", at: "2027-01-02T07:15:45Z"}

  # dependency money
  "dependency money": {digest: "8d2ac8b58ead9744d77286de9b0bcb7a", by: "sample", at: "2027-01-02T07:15:45Z"}

  # dependency tax
  "dependency tax": {digest: "1ffc0406b9891fcd265a225e83a668fa", by: "sample", at: "2027-01-02T07:15:45Z"}

  # title
  "title": {digest: "bb7546d723dc5ace95d19b7ee93ff973", by: "sample", at: "2027-01-02T07:15:45Z"}

  # responsibility
  "responsibility": {digest: "439c02c453a9b8a83e1c7fa026be64bd", by: "sample", at: "2027-01-02T07:15:45Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "sample", at: "2027-01-02T07:15:45Z"}

  # contract func Total
  "contract func Total": {digest: "8536da18ae64961bc03e1dbe7e5e0dd2", by: "sample", at: "2027-01-02T07:15:45Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "sample", at: "2027-01-02T07:15:45Z"}

  # acceptance
  "acceptance": {digest: "2235e953c5b9de714a74a82bbf2c1b55", by: "sample", at: "2027-01-02T07:15:45Z"}

generated_from:
