# Written by lintel design approve.
version: 1
revision: 2

parts:
  # key module
  "key module": {digest: "414523a24abf3c493b9b1c10a03d6534", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key paths
  "key paths": {digest: "5e0cc088bd5648b556240d65ac3718b8", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # dependency internal/lazy
  "dependency internal/lazy": {digest: "39a089862e481597e31459ae66bdaa82", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # title
  "title": {digest: "a774b603f69a185637dd06447226d0a8", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # responsibility
  "responsibility": {digest: "9b1d8e9a530223b4a15655bd180fdd06", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract func Check
  "contract func Check": {digest: "5b6bd955237ae22e23b9a4f56fefc074", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract func CheckMark
  "contract func CheckMark": {digest: "2d53c90a90c9ec654cef791437dc5783", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # acceptance
  "acceptance": {digest: "fad048541c865ef4dd90029e14774234", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

generated_from:
