# Written by lintel design approve.
version: 1
revision: 2

parts:
  # key module
  "key module": {digest: "b50769af97bf1154f65d7ec1978ce60d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key paths
  "key paths": {digest: "144b50126f17609b0ee8ab00267d34ca", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/source
  "dependency internal/source": {digest: "3b218fb9491e06d1b19c6746afc87589", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "373411a35f5d6da2403765faf022a2c6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "70a4a37dbc90fc3d49f29c642ef278d6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Code string
  "contract type Code string": {digest: "0e5a458b9dce962f288ab3ee5b5f4793", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const RippleImpact Code
  "contract const RippleImpact Code": {digest: "55309183c2220be4ffb2215aa37376a7", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const RippleBroken Code
  "contract const RippleBroken Code": {digest: "605ddea236c8e9683d6fec4cb7211545", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const RippleReview Code
  "contract const RippleReview Code": {digest: "339eefce18b1b1a147afd309837fa872", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const DesignMissing Code
  "contract const DesignMissing Code": {digest: "f1565c05b0213fde0d6aa501000c0b1b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const DesignIncomplete Code
  "contract const DesignIncomplete Code": {digest: "4425cf3c7593d1580590c4b338458be2", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const DesignUnapproved Code
  "contract const DesignUnapproved Code": {digest: "db19900d382f79f1542c482f9a13526d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const DesignStale Code
  "contract const DesignStale Code": {digest: "29aef85972e1f898a85872eb49177140", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const DesignContract Code
  "contract const DesignContract Code": {digest: "b1d49318b356e88e8c13b58b5d6f04b0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const DesignCycle Code
  "contract const DesignCycle Code": {digest: "e93c532ca7f0ff99edc369198ee63cac", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Audit Code
  "contract const Audit Code": {digest: "ac7921185f1e2e03ba2e4e8897617d13", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const DesignDependency Code
  "contract const DesignDependency Code": {digest: "77b9e85d820cb20b63e30ca5eeadf187", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const DesignInvalid Code
  "contract const DesignInvalid Code": {digest: "21c78ee3c0614a41a01ceda14158e1c9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Severity string
  "contract type Severity string": {digest: "7fcd5d5072b718b32490108c231490dc", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Error Severity
  "contract const Error Severity": {digest: "4a8097700161714558f1343bbf39d464", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Warning Severity
  "contract const Warning Severity": {digest: "2177ccbe047c83c578c254b52b42104b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Information Severity
  "contract const Information Severity": {digest: "9ccbd825b0c60a284fe00168daa42ab3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Hint Severity
  "contract const Hint Severity": {digest: "87e0e99d08d0fa8a4981b871d9d17834", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Finding struct
  "contract type Finding struct": {digest: "d58af40d67f65599532d3097210d0c09", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Related struct
  "contract type Related struct": {digest: "1f0504837a8464d39f3748e5f1daca62", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (f Finding) Fails
  "contract func (f Finding) Fails": {digest: "36b208ea61abe2001a734308ce59fcae", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Sort
  "contract func Sort": {digest: "412170074b1c5ca710551ece8b68ecd0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const PlanInvalid Code
  "contract const PlanInvalid Code": {digest: "731512d168ca6f53fb9be7eb9b5d6948", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Rule struct
  "contract type Rule struct": {digest: "b0ca2a03a26af756a05c84f56af821aa", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract var Rules
  "contract var Rules": {digest: "9c3b8cd026d2ee1a379f3e2865f15ca1", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "4d5e26bfb8d9de0ecfeacefe89944d5f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
