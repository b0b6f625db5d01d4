# Written by lintel design approve.
version: 1
revision: 2

parts:
  # key module
  "key module": {digest: "0bbffec5057e1dc4d44e92b1c6773603", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key paths
  "key paths": {digest: "387101710a330dfca42647e900f5fcb7", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # dependency internal/formats
  "dependency internal/formats": {digest: "f490248cd7610f435a8628ab907269bd", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # title
  "title": {digest: "d071dc49016d9e8ac92dc1a2377bcabb", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # responsibility
  "responsibility": {digest: "9d6c71fb8523cfb4705334d9bd870427", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract var ErrDamaged
  "contract var ErrDamaged": {digest: "b58b58fdc2da65abfaa968117164371e", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract func Damaged
  "contract func Damaged": {digest: "c63e7848dc53b6ec2d13afcc2b47e436", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract func Advise
  "contract func Advise": {digest: "bd0055c221a0778bd9b5a9cfb31cf4f9", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract func Read
  "contract func Read": {digest: "edf80026fcaf907fe3de91e02057b959", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract func Write
  "contract func Write": {digest: "0d14250d754c6c9b58a005a7c0c711ed", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract func WriteText
  "contract func WriteText": {digest: "20f0a82db29c6bca4ababb1eb465fcd7", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract func Locked
  "contract func Locked": {digest: "7f3e48955d0a6a061f7a0dfdee5cc660", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract func Append
  "contract func Append": {digest: "bb63f9294ccc1967a7fcf5cadf2473d2", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract func Lines
  "contract func Lines": {digest: "e269e598dd857fdc8632971ae5c134ee", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # contract func Prune
  "contract func Prune": {digest: "8302b7bccd25b1393548ffb0fa42291e", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

  # acceptance
  "acceptance": {digest: "0c3d2f1104b65ffad8d4ff44b97b7aba", by: "Lintel maintainers", at: "2027-01-02T12:19:40Z"}

generated_from:
