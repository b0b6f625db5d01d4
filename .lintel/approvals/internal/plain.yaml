# Written by lintel design approve.
version: 1
revision: 2

parts:
  # key module
  "key module": {digest: "9837ef981b77e8cb126afa5061f9b233", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key paths
  "key paths": {digest: "2e6ac7427ffe625efc125c2dc5f762ac", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "b258ade64b2dfd031a2a4cf252b9af5d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "6c3176a7fcefad27f1d4b6c79851d863", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Line
  "contract func Line": {digest: "c75624d96a437e959b93b2da93b8d0d9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Text
  "contract func Text": {digest: "196c92f080284f9b8637fcadb3f2e5fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Markdown
  "contract func Markdown": {digest: "73b0809b05170e528b2a6d3d52eb610c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Count
  "contract func Count": {digest: "4666fecbe32c66cfcde2b247e068b856", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Clip
  "contract func Clip": {digest: "cda851ff7fe1d5aebfcd3a5b3b600900", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Squeeze
  "contract func Squeeze": {digest: "837aa31e184222193188aa727fd6bb79", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Abridge
  "contract func Abridge": {digest: "216a99ef4f493e1209d18dbaccf5540d", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Letters
  "contract func Letters": {digest: "3423642f9850b2a3b52a247e8dbda5b6", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Indentation
  "contract func Indentation": {digest: "32ab56aa844104b34870601006fbace0", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "1079d0aa9a0d68dbec1e3c145cf2b758", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
