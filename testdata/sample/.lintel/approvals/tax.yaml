# Written by lintel design approve.
version: 1
revision: 1

parts:
  # key module
  "key module": {digest: "f220445374d0e265f64a406bb50caab5", by: "sample", at: "2027-01-02T07:15:45Z"}

  # key paths
  "key paths": {digest: "92709224edaee5ed602124530cdfe1bd", by: "sample", at: "2027-01-02T07:15:45Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "sample", at: "2027-01-02T07:15:45Z"}

  # dependency money
  "dependency money": {digest: "8d2ac8b58ead9744d77286de9b0bcb7a", by: "sample", at: "2027-01-02T07:15:45Z"}

  # title
  "title": {digest: "6ed33f16b43eafee90e98bf94eac510f", by: "sample", at: "2027-01-02T07:15:45Z"}

  # responsibility
  "responsibility": {digest: "f3cd42101c3f50386180a55ed46788db", by: "sample", at: "2027-01-02T07:15:45Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "sample", at: "2027-01-02T07:15:45Z"}

  # contract func Owed
  "contract func Owed": {digest: "1760e778ee896491a817920a992d2182", by: "sample", at: "2027-01-02T07:15:45Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "sample", at: "2027-01-02T07:15:45Z"}

  # acceptance
  "acceptance": {digest: "68ee520565c69931b3d32adc6d909ceb", by: "sample", at: "2027-01-02T07:15:45Z"}

generated_from:
