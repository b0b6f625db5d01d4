# Written by lintel design approve.
version: 1
revision: 1

parts:
  # key module
  "key module": {digest: "c8a41cbf02c0bf494e133d83868c9fe1", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key paths
  "key paths": {digest: "9c39158d42629992e82afc1d993a7c69", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # title
  "title": {digest: "9a7ab167c26771fc21c8a54fbd60f0de", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # responsibility
  "responsibility": {digest: "8bedc3041cb1acc71a4fe5a331e0b928", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract func Within
  "contract func Within": {digest: "fb0e70a9d0944f04573de83a0d66ef4f", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract func Inside
  "contract func Inside": {digest: "9aff95b2c3e9703b8eb8c42a45d6e507", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract func From
  "contract func From": {digest: "dcd25a039fc095cfd60d3dc8eaa02185", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # acceptance
  "acceptance": {digest: "0a2b7360d1db21baa246f8bb220b390f", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

generated_from:
