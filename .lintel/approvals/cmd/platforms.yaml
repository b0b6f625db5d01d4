# Written by lintel design approve.
version: 1
revision: 1

parts:
  # key module
  "key module": {digest: "7d009eb08aae352fbb65adccdc0bcf6e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key paths
  "key paths": {digest: "597fc1c8a232ed0c2dc11826912521de", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "bfd55d64672c0f02501cbbd58a4a62a1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "0b81f1ff2ed34518408993e4168c4f62", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "fd3b1bc47765aedc1afffc6953690644", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "9ed7525392b27f60bbc746f12bf45be3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
