# Written by lintel design approve.
version: 1
revision: 1

parts:
  # key module
  "key module": {digest: "35e365742fe26b9ff2786dba9069b584", by: "sample", at: "2027-01-02T07:15:45Z"}

  # key paths
  "key paths": {digest: "c02da6c11f944d9d12463b9f727551b1", by: "sample", at: "2027-01-02T07:15:45Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "sample", at: "2027-01-02T07:15:45Z"}

  # title
  "title": {digest: "f1cbfb0e04b62edf05d24bb3f3eb8ef8", by: "sample", at: "2027-01-02T07:15:45Z"}

  # responsibility
  "responsibility": {digest: "f62aa0521d2630ec05aa5e4e2051277a", by: "sample", at: "2027-01-02T07:15:45Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "sample", at: "2027-01-02T07:15:45Z"}

  # contract type Amount int64
  "contract type Amount int64": {digest: "d299937193a6ed344b37f4de0337618b", by: "sample", at: "2027-01-02T07:15:45Z"}

  # contract func (a Amount) Percent
  "contract func (a Amount) Percent": {digest: "acf747c8a93748bbab8723dff6de1721", by: "sample", at: "2027-01-02T07:15:45Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "sample", at: "2027-01-02T07:15:45Z"}

  # acceptance
  "acceptance": {digest: "a603eb78d636c1c2f99851cdb619cbc3", by: "sample", at: "2027-01-02T07:15:45Z"}

generated_from:
