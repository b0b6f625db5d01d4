# Written by lintel design approve.
version: 1
revision: 3

parts:
  # key module
  "key module": {digest: "179414eaf453f1b6201b04f218f81f4e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key paths
  "key paths": {digest: "d825786f40988cac3d12f2abec1f8494", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/proc
  "dependency internal/proc": {digest: "cb8aa94668a5c2101f8515286ab79892", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "7997dc8a65f560c95340607b500186e5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "e1e26dd1e4920fa0c570a0e634c89d72", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Workers
  "contract func Workers": {digest: "0c14b44a0b6cbd38d355795e912bdb3a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func For
  "contract func For": {digest: "043ae2a5dca8d6aedcae53c10037d57e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Each
  "contract func Each": {digest: "d286de18d1282779cb8b6d62c13b7381", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func LeaveRoom
  "contract func LeaveRoom": {digest: "5af08b22ef6ce097f3ed02d3111df3ba", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func Aside
  "contract func Aside": {digest: "ae70418105d188955367e6ed5984b9b7", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "233134cce734e8022d5ba1d1f3b0e7be", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
