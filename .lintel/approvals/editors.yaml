# Written by lintel design approve.
version: 1
revision: 1

parts:
  # key module
  "key module": {digest: "fdd9c6d0731a992b39b98f56354fbcae", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key paths
  "key paths": {digest: "3e41c56ee29905dc70c06bd90f79ab7f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "d3eedb0499f818dab4cb48ba0d7c1eb4", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "0b4088348c91f362ef5146268da42b9b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "fd3b1bc47765aedc1afffc6953690644", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "1d9876dbd7724c80148404333a07c80b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
