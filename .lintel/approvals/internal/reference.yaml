# Written by lintel design approve.
version: 1
revision: 1

parts:
  # key module
  "key module": {digest: "2e276a61c6d9f77e7943a9cd5af315e5", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key paths
  "key paths": {digest: "113c51ebe5716ec3a8fafae576d7ec13", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # title
  "title": {digest: "75ab594f9c1a10d1940f1ea349c0bf01", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # responsibility
  "responsibility": {digest: "94fd91f4b2eed84083ff33157903308b", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract
  "contract": {digest: "fd3b1bc47765aedc1afffc6953690644", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # acceptance
  "acceptance": {digest: "4fbf66c7a1de0f1da91035694460436e", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

generated_from:
