# Written by lintel design approve.
version: 1
revision: 1

parts:
  # key module
  "key module": {digest: "f347d1100be1190e7d67518b801c7cf1", by: "sample", at: "2027-01-02T07:15:45Z"}

  # key paths
  "key paths": {digest: "24c95b95ca8025068a243a2bcf3d1bf2", by: "sample", at: "2027-01-02T07:15:45Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "sample", at: "2027-01-02T07:15:45Z"}

  # dependency money
  "dependency money": {digest: "8d2ac8b58ead9744d77286de9b0bcb7a", by: "sample", at: "2027-01-02T07:15:45Z"}

  # key code
  "key code": {digest: "9d36488aec310c331885aeadc7aaf234", by: "sample", at: "2027-01-02T07:15:45Z"}

  # key verify
  "key verify": {digest: "8e6e3891a6e39b2159ac03a7d2f630d8", by: "sample", at: "2027-01-02T07:15:45Z"}

  # title
  "title": {digest: "1bed1f55977ad076552e879680248d94", by: "sample", at: "2027-01-02T07:15:45Z"}

  # responsibility
  "responsibility": {digest: "e90f89a9193904e9d2db2699252ef98e", by: "sample", at: "2027-01-02T07:15:45Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "sample", at: "2027-01-02T07:15:45Z"}

  # contract func For
  "contract func For": {digest: "585237ea620b7abad72e001e6c71a253", by: "sample", at: "2027-01-02T07:15:45Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "sample", at: "2027-01-02T07:15:45Z"}

  # acceptance
  "acceptance": {digest: "11cab7be8e8a55980c7ac87ce997843e", by: "sample", at: "2027-01-02T07:15:45Z"}

generated_from:
