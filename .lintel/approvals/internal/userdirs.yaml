# Written by lintel design approve.
version: 1
revision: 2

parts:
  # key module
  "key module": {digest: "e6d314a0d2edf93f6b7b6b6f3694f78e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key paths
  "key paths": {digest: "78a1ea170f7fe8464d39f21f62c8519a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "9eab4bbf8ee054bf1207efea3092532c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "234573ade0c86c5bc8d12ff14dd65319", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Config
  "contract func Config": {digest: "ff7ddea51ca0511ca2c3566e330cf7ec", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Cache
  "contract func Cache": {digest: "53461cd17b1c23056f20c83e23a55cd1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func State
  "contract func State": {digest: "45a16be4410393d577df74b80aca32df", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Name
  "contract func Name": {digest: "f69fb2b5d6c71a0e257e2be66d4d3f74", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Key
  "contract func Key": {digest: "0e8f27236b0b55fe694396c14cea5fae", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "233134cce734e8022d5ba1d1f3b0e7be", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
