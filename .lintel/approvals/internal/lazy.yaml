# Written by lintel design approve.
version: 1
revision: 1

parts:
  # key module
  "key module": {digest: "46aa0d6b8d6a06dbc415a3da23af3665", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # key paths
  "key paths": {digest: "6d7808d5aa1950ed815a15b1adf0110f", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # title
  "title": {digest: "4baf134f41417dd03df8dc936a1ef83f", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # responsibility
  "responsibility": {digest: "d2c3cd4532ea9a16a82604ef874bdf62", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract type Regexp struct
  "contract type Regexp struct": {digest: "2352bdaf80589b55916aa1bec6799255", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func Compile
  "contract func Compile": {digest: "9139f0e3f2f054d93705f440483ca642", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) Find
  "contract func (r *Regexp) Find": {digest: "2ae6685228627975625a89806a21760e", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) FindAll
  "contract func (r *Regexp) FindAll": {digest: "279139f515172589a72b80fa5e7c4c6e", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) FindAllIndex
  "contract func (r *Regexp) FindAllIndex": {digest: "6f0a6faacc8f47fda6963c282c8d7b2d", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) FindAllString
  "contract func (r *Regexp) FindAllString": {digest: "3084358b4fb9b84cfeed1434f4c11178", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) FindAllStringIndex
  "contract func (r *Regexp) FindAllStringIndex": {digest: "5a52c10bbdb9451a53a772dfdb7102fa", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) FindAllStringSubmatch
  "contract func (r *Regexp) FindAllStringSubmatch": {digest: "272aeb2d70919edb7d0431ff76f0c75d", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) FindAllStringSubmatchIndex
  "contract func (r *Regexp) FindAllStringSubmatchIndex": {digest: "4219437fc18e1b876a94798356797b9d", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) FindAllSubmatch
  "contract func (r *Regexp) FindAllSubmatch": {digest: "0470924675dbb2e4e2f0f25a5e1ff005", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) FindIndex
  "contract func (r *Regexp) FindIndex": {digest: "b48a30921f495803ff949668f5837001", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) FindString
  "contract func (r *Regexp) FindString": {digest: "5ae544f1aceefedee909ad1b878e5632", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) FindStringIndex
  "contract func (r *Regexp) FindStringIndex": {digest: "338fdf017517318ee6a5c72b17bd81bc", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) FindStringSubmatch
  "contract func (r *Regexp) FindStringSubmatch": {digest: "fdfe433c550c82a7afdfaf0ea406e8cb", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) FindStringSubmatchIndex
  "contract func (r *Regexp) FindStringSubmatchIndex": {digest: "9292ef93867425ace7cdf7ee0e6783ae", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) FindSubmatch
  "contract func (r *Regexp) FindSubmatch": {digest: "4cb432e43ce25d173248dcd0d8ed9d34", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) Match
  "contract func (r *Regexp) Match": {digest: "80901eb9d6dcccfacec6f5500eb59f13", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) MatchString
  "contract func (r *Regexp) MatchString": {digest: "2e348e053ac2b02cee5bb44e6f915855", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) ReplaceAll
  "contract func (r *Regexp) ReplaceAll": {digest: "6ae985886f8bd363321016a9f2b0f77e", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) ReplaceAllString
  "contract func (r *Regexp) ReplaceAllString": {digest: "0adccf852eff409c2edaeb12b0519183", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) ReplaceAllStringFunc
  "contract func (r *Regexp) ReplaceAllStringFunc": {digest: "d32b804a2e25099364a3f6de9c3fdd47", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Regexp) Split
  "contract func (r *Regexp) Split": {digest: "f4f2e1b9ee9a914889c2e5c1c1b1db7d", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # acceptance
  "acceptance": {digest: "2e8a3ba736d9dca5f02aa1ab94fd7e3b", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

generated_from:
