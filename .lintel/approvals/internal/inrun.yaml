# Written by lintel design approve.
version: 1
revision: 1

parts:
  # key module
  "key module": {digest: "f160c87584ba2362c07336d6f99a3350", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key paths
  "key paths": {digest: "e106282a4dc8be4ac765bdafe5246e63", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # title
  "title": {digest: "8d89f69aae8dea616ca59a4e2a6af2ea", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # responsibility
  "responsibility": {digest: "032de2a00d8662de44b918207557f12f", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract const Variable
  "contract const Variable": {digest: "7bcb71de78c8858a747fd7463db0f367", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract func Active
  "contract func Active": {digest: "06e599e5db021829b3caff49376bede6", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # acceptance
  "acceptance": {digest: "a00594fc0b24b586f35269fd98ebe250", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

generated_from:
