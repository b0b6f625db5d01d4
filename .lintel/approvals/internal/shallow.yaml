# Written by lintel design approve.
version: 1
revision: 1

parts:
  # key module
  "key module": {digest: "f8af1e58d8b6be38ecdff528057b3574", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key paths
  "key paths": {digest: "062b3d9588bbe7caaf14ef53c5c7228d", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # title
  "title": {digest: "846a95ddcb557776c6e7c65fd27e023c", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # responsibility
  "responsibility": {digest: "f678020e19cf4c90ca9b373695b4893c", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract func JSON
  "contract func JSON": {digest: "b0edc818aa7d30e5b85591daab5c7d15", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract func TOML
  "contract func TOML": {digest: "da16c4212f16d4cefd902bc2263121a1", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # acceptance
  "acceptance": {digest: "a58773527413f11240636c6cfdd961d1", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

generated_from:
