# Written by lintel design approve.
version: 1
revision: 3

parts:
  # key module
  "key module": {digest: "5a33b63477aec9ffe784f6a4254d6cfe", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key paths
  "key paths": {digest: "9084dec65332cc464435362e94017f8d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/finding
  "dependency internal/finding": {digest: "d5299125c8eef303ecd2fd9f92b1c2f8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/source
  "dependency internal/source": {digest: "3b218fb9491e06d1b19c6746afc87589", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/formats
  "dependency internal/formats": {digest: "f490248cd7610f435a8628ab907269bd", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/lazy
  "dependency internal/lazy": {digest: "39a089862e481597e31459ae66bdaa82", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "f099e25922a77c3cb4f00a5bf1829ce3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "4f5a06c518fc6f47717cf6518605b3b9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Editor struct
  "contract type Editor struct": {digest: "4708700a26d4dae49eb2b7a54825f372", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Edit
  "contract func Edit": {digest: "1a74170f5bfd80877d07a3991a00c11a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Inline
  "contract func Inline": {digest: "09ee36ecc4e9aad698fbbdb28db1fa0e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v Value) Get
  "contract func (v Value) Get": {digest: "eefc25e2584f26b1e7189ccd126bc786", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (e *Editor) Set
  "contract func (e *Editor) Set": {digest: "251d36edb1e6e171428eb21fdc13b353", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (e *Editor) Append
  "contract func (e *Editor) Append": {digest: "0db9139bccbb933c5b700f7c4b963299", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Pair struct
  "contract type Pair struct": {digest: "dc3ced8d5a76473c73bc73e121ca1261", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (e *Editor) Insert
  "contract func (e *Editor) Insert": {digest: "05320501b2a78a29375b90cd7359b0a3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (e *Editor) Remove
  "contract func (e *Editor) Remove": {digest: "4c901b62cb1d4fdb2c01f74df02817b7", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (e *Editor) Unlist
  "contract func (e *Editor) Unlist": {digest: "d8d12ace42a534c59c8988487d51fda1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (e *Editor) Text
  "contract func (e *Editor) Text": {digest: "fabb8435bebfd906199b60764bc5f8d1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Day string
  "contract type Day string": {digest: "aa0a9633e150d08490c265b10e4cdfa8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Readers map
  "contract type Readers map": {digest: "3dc854acc5db4085894ecab882312137", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v Value) Fields
  "contract func (v Value) Fields": {digest: "06f985f599355e30bcfdb875515e7aba", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v Value) OpenFields
  "contract func (v Value) OpenFields": {digest: "7ce5d82e4304d31a07284dc8845cce16", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Nearest
  "contract func Nearest": {digest: "68ed706a4bfa4b757469961926a44530", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func CleanPath
  "contract func CleanPath": {digest: "6af5465e7d3118b2b5ea92400f849cfa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Read
  "contract func Read": {digest: "7d6fef20a8630547b7a1f5bf8591ef82", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Absent
  "contract func Absent": {digest: "f3fc9aa3768189f122b2b583eda3bce1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Unreadable
  "contract func Unreadable": {digest: "123da27d4eb5b0a8afd4e20e3238cbcd", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Invalid
  "contract func Invalid": {digest: "ebe9108bdc805dfb5aa5ecca7326c9c7", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Failure
  "contract func Failure": {digest: "6c32b064feb7ac87603fae53b7a29a03", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Line
  "contract func Line": {digest: "ec2774324d00e915b7269dd1c55e1d69", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Value struct
  "contract type Value struct": {digest: "f065b5a78f1ad1b8f07d69ad79e78ee1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Entry struct
  "contract type Entry struct": {digest: "698d82ece7f0b9c924d179ac8c11587d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v Value) Empty
  "contract func (v Value) Empty": {digest: "11576187d48b510072ae6b0b21ff8446", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v Value) IsList
  "contract func (v Value) IsList": {digest: "a17e870a0eb97239fc1dead2bce697c1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v Value) IsMapping
  "contract func (v Value) IsMapping": {digest: "04762146b49b5f4eb5567ae6578548ec", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v Value) At
  "contract func (v Value) At": {digest: "2a8cc404e602ba765f0b8c9e78e32ded", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v Value) Errorf
  "contract func (v Value) Errorf": {digest: "94915028c4a7498797de2d7ef57d5394", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v Value) Text
  "contract func (v Value) Text": {digest: "85aa55e32f9c767cb61a02ed15446436", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v Value) OneOf
  "contract func (v Value) OneOf": {digest: "602121392fc34112ebffa42418ed0640", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v Value) Count
  "contract func (v Value) Count": {digest: "dc07783422eacb0e8976924c1e4415c2", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v Value) Amount
  "contract func (v Value) Amount": {digest: "cd1eee5030166dea4c3dae5e8015b33d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v Value) Date
  "contract func (v Value) Date": {digest: "60c5cdeb98b8c34facb15faa8dc21834", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v Value) Path
  "contract func (v Value) Path": {digest: "ec38224123d7a7f1a5d431e8ade6b7c4", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v Value) List
  "contract func (v Value) List": {digest: "5d6f9f4a8fee51fa48904e4355c68340", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v Value) Texts
  "contract func (v Value) Texts": {digest: "fe6d036dd50181099175ebb99b5c5aaf", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v Value) Entries
  "contract func (v Value) Entries": {digest: "8e0804282bedc78d24a10b77e51b9394", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type File struct
  "contract type File struct": {digest: "816c07f78dd59547ed5e0a6c09ab923d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Parse
  "contract func Parse": {digest: "3dbf911294399058129c6f99244668b5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (f *File) Newer
  "contract func (f *File) Newer": {digest: "3169d796b8df7a1ca55ae51f0c42c5c3", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (e *Editor) Precede
  "contract func (e *Editor) Precede": {digest: "697eb18141e13efc3e0d34eb0d46cfa5", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "b85dc57a1cae4eafc97cbcc1db4d5bca", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
