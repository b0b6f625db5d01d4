# Written by lintel design approve.
version: 1
revision: 1

parts:
  # key module
  "key module": {digest: "30f1fe20d2b18211e0925cebfbd63414", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key paths
  "key paths": {digest: "d78a76df37b591c034054c34607f33d4", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "0510004c6b22c0faab9fa84615a6d835", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "e34fca073705b684b5ddafb393ce1d1d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Span struct
  "contract type Span struct": {digest: "8e48d623ae45be1677fc6dd6e9835f83", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s Span) Contains
  "contract func (s Span) Contains": {digest: "9349bb5833fa696db9e04865d7518915", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Position struct
  "contract type Position struct": {digest: "42eb026bfeb5d90302627acc27bbd8a6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Location struct
  "contract type Location struct": {digest: "6a8de984c82cd1a02499cee7e6fdae94", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Index struct
  "contract type Index struct": {digest: "d48134a156bb2623f009a1588bb8dd68", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func TrimBOM
  "contract func TrimBOM": {digest: "a1b542f2c3d040e7bdac7933d2c1e29d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func NewIndex
  "contract func NewIndex": {digest: "ffa813f7381e84232a62598da2217b82", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (x Index) Line
  "contract func (x Index) Line": {digest: "68c2a7b603e0834c71e78efb27806d41", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (x Index) Position
  "contract func (x Index) Position": {digest: "1c8e992b6448993d0cd6ed9a4870e933", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (x Index) Locate
  "contract func (x Index) Locate": {digest: "a84f24b92a7f488e1b94a420dc8a9748", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Unit int
  "contract type Unit int": {digest: "ff0c56855620c357b7c7798ca57036e2", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const UTF16 Unit
  "contract const UTF16 Unit": {digest: "5783ae1a19b01e8c069cac1f5e508407", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const UTF8
  "contract const UTF8": {digest: "756e43c81fe4f2a9049d9f1a29da7dfc", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p Position) Column
  "contract func (p Position) Column": {digest: "c52c4daabdb2d66714038d1307791b97", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (x Index) Offset
  "contract func (x Index) Offset": {digest: "de254d5b9e0c13c178c3914461d4b006", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (x Index) LineSpan
  "contract func (x Index) LineSpan": {digest: "ed009b1f9e462ed2dff57f5d1e002c59", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Edit struct
  "contract type Edit struct": {digest: "e1a763a1898cb43760e3cd92ae050670", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Compare
  "contract func Compare": {digest: "873db12bb4fff907366fabb5fc7f232a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (e Edit) Forward
  "contract func (e Edit) Forward": {digest: "6f8fe4722b26d7c4610c29d746d9b039", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (e Edit) Backward
  "contract func (e Edit) Backward": {digest: "a69e84ed50fe330d39c0f3d7e464144d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "6c2d98d68c456630e596cc3b79e16f6a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
