# Written by lintel design approve.
version: 1
revision: 1

parts:
  # key module
  "key module": {digest: "c904dd81a05053911b071e66e7bbdf16", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key paths
  "key paths": {digest: "423fbe4b52c9a7dcefb803cb168e014c", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # title
  "title": {digest: "cc110dc661fc8ed95d6999ac0060db5a", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # responsibility
  "responsibility": {digest: "a7bf3ec2c849e39e5959a92676a42520", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract type Edit struct
  "contract type Edit struct": {digest: "462e4a7b1e3cb6df4e31cbae1677d5b2", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract func Files
  "contract func Files": {digest: "b911779cca309f24d0d37bdf4408c581", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # acceptance
  "acceptance": {digest: "233134cce734e8022d5ba1d1f3b0e7be", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

generated_from:
