# Written by lintel design approve.
version: 1
revision: 3

parts:
  # key module
  "key module": {digest: "2243ec53760ff8afac85a63aca2d6bf9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key paths
  "key paths": {digest: "34e14860eb6ce5d11e5351320235ef4e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency analysis
  "dependency analysis": {digest: "f44e85c4b8ea2addc796f8beab6600e8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency designdocs
  "dependency designdocs": {digest: "4c4cf6894f36c7ea66717f0eb927544d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/config
  "dependency internal/config": {digest: "7fde6501cc56a280bf69d8d5b5d94330", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/finding
  "dependency internal/finding": {digest: "d5299125c8eef303ecd2fd9f92b1c2f8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/git
  "dependency internal/git": {digest: "de726d865ecd1ecd0f7d406b8eff5e3f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/plain
  "dependency internal/plain": {digest: "84735513c9d84ba94ef6925a6aa8f6a3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/source
  "dependency internal/source": {digest: "3b218fb9491e06d1b19c6746afc87589", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/userdirs
  "dependency internal/userdirs": {digest: "fdc6323221f18db65f2cc18bcf66b6a1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/yamlfile
  "dependency internal/yamlfile": {digest: "443e22905a0c81e5b59ebdae2730edfe", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency ripple
  "dependency ripple": {digest: "591b66b11758731f2d661ed864bab0ee", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/paths
  "dependency internal/paths": {digest: "5b762b68d6befda1ef20c9c110071138", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/confined
  "dependency internal/confined": {digest: "ee0936d06e266e5e5f9ddef0c2e5f9b2", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/parallel
  "dependency internal/parallel": {digest: "9395058cf03a6434ed1af417974c9b75", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/lazy
  "dependency internal/lazy": {digest: "39a089862e481597e31459ae66bdaa82", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "4bcaab442e8ae3a86301cca532a3f38e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "830a0a5f62472e8a503fc06f7cc3f66e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) ProjectGraph
  "contract func (v *View) ProjectGraph": {digest: "2d309b1efb098b0a07bbc1d8ecf938cc", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Obstacles
  "contract func (v *View) Obstacles": {digest: "31b20becc593ccaf03834f241919320a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Scaffold
  "contract func (v *View) Scaffold": {digest: "79108b88672a7ca0a03996054736b2ed", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Adoption struct
  "contract type Adoption struct": {digest: "15ff71b6bc39a9b2959815431941dbf3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (a *Adoption) Overtaken
  "contract func (a *Adoption) Overtaken": {digest: "5b52055bdfc302773593a36e0f2d4a90", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Adopt
  "contract func (v *View) Adopt": {digest: "3c7729a560da4589223d29863851e0af", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Audit
  "contract func (v *View) Audit": {digest: "d732e76ab15fb36ac926b66aa5edcbd8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Readiness
  "contract func (v *View) Readiness": {digest: "3a45aebe630a4a56188a50c03e6334cb", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Brief
  "contract func (v *View) Brief": {digest: "13491aa3e59dad0db30facc219771326", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Project) Current
  "contract func (p *Project) Current": {digest: "b134ce1ad8af54d0bbb1e659d52412a6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Amend
  "contract func (v *View) Amend": {digest: "65fe050349353d23cc73f83c6ec89fd9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) EditHandoff
  "contract func (v *View) EditHandoff": {digest: "e1d92bc30e568f064c4161d7d43602a6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Limits struct
  "contract type Limits struct": {digest: "5ea747a54d9819e719332ab4984a96c1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract var DefaultLimits
  "contract var DefaultLimits": {digest: "c52714b5ef3c7112e17fcc7ca85f5a01", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Verdict struct
  "contract type Verdict struct": {digest: "f289ddca33d4313f21690fdbc9a53ab2", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Refusal struct
  "contract type Refusal struct": {digest: "038f210964cc6df32c5903f324b6971a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Judge
  "contract func Judge": {digest: "58f3b71bce14ca349c112338350f4a16", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Status struct
  "contract type Status struct": {digest: "2b7c5418bf9547ab00c4c61d9a94aa72", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Inspect
  "contract func Inspect": {digest: "4c20fd5bec29e54073737288bf2c6881", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type InstallOptions struct
  "contract type InstallOptions struct": {digest: "c555c2d75bb821925f90db3bbd4c355d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Install
  "contract func Install": {digest: "1345849aaff3fdf816ab2217c2fc5640", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Uninstall
  "contract func Uninstall": {digest: "87beedcdbd3bd2ca5c523ef8bcaa25c5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Map
  "contract func (v *View) Map": {digest: "951bc3c2629eb9a062ed64e08c99b0f4", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type ModuleNode struct
  "contract type ModuleNode struct": {digest: "cef207e7f5cf6e52dd572cf48da8784c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) ModuleTree
  "contract func (v *View) ModuleTree": {digest: "9912701eaaa06cf62a4fe37831d5b31f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Options struct
  "contract type Options struct": {digest: "8d83efdad5cc110a3ea76ba3f5237a41", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Project struct
  "contract type Project struct": {digest: "a460212a6d3566353202a92ac25fffdf", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Open
  "contract func Open": {digest: "eb8f7731ea9c90cb2f880864b14cd90b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Project) Close
  "contract func (p *Project) Close": {digest: "6e11e44bf4bde52935c634d42b871511", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Project) View
  "contract func (p *Project) View": {digest: "5b4a60022eb3a216224c98d7511970b5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Project) SetBuffer
  "contract func (p *Project) SetBuffer": {digest: "33c6b24edf4747392cabb5f11a2b1677", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Project) CloseBuffer
  "contract func (p *Project) CloseBuffer": {digest: "93a57a24a282831ebd328044b083a686", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Project) Refresh
  "contract func (p *Project) Refresh": {digest: "eefbd0ed98b91a64dc3777867f3fc4fe", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const MermaidEdgeLimit
  "contract const MermaidEdgeLimit": {digest: "bde1822d65dbaf16a22c062192bb8d95", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (m *Map) Mermaid
  "contract func (m *Map) Mermaid": {digest: "20647815639d7f1cf0379de8da6655eb", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (m *Map) Dot
  "contract func (m *Map) Dot": {digest: "ff0ce5a3facf910e405ba2f721b059a5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const DefaultLink
  "contract const DefaultLink": {digest: "b8d92bf3f27ec2c71d1c3cdfbc9655ba", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (m *Map) WriteHTML
  "contract func (m *Map) WriteHTML": {digest: "cea943a72180eaeb75113642b921910c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func WriteHostedPage
  "contract func WriteHostedPage": {digest: "b7307eb4fabfeafac19d38e91fea8845", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Map struct
  "contract type Map struct": {digest: "9552dc08acca1e5d17dfb897e34d7a20", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Handoff
  "contract func (v *View) Handoff": {digest: "87c201399cd2692854beaab9d25a2f2a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) DecisionLog
  "contract func (v *View) DecisionLog": {digest: "f8ac82c9bf93a9c8ee55fa3a449e594c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Decisions
  "contract func (v *View) Decisions": {digest: "18ca3403cfe69c44d19c042c1a09deb0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Governing
  "contract func (v *View) Governing": {digest: "aed64634ae122ad471123ebf2da0742f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) AddDecisions
  "contract func (v *View) AddDecisions": {digest: "30fd06a60d2532e50943693426b42712", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) ModuleOrPath
  "contract func (v *View) ModuleOrPath": {digest: "03458111f4dba8af10bd869bd86564a8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) ModuleNamed
  "contract func (v *View) ModuleNamed": {digest: "5e3864787537a4a5bb7c92aac80c00cd", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) ProposeDecisions
  "contract func (v *View) ProposeDecisions": {digest: "e807fcfcd28581174d3b8a192eb808ff", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) DecisionFrom
  "contract func (v *View) DecisionFrom": {digest: "4dc4f8d80054e52eb2e95f1f710d4027", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c Check) GitHub
  "contract func (c Check) GitHub": {digest: "7b82f0f8c6934f0c3d6ef02120211f73", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c Check) Markdown
  "contract func (c Check) Markdown": {digest: "b32d1165d9505cec81148463d7d50291", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Check struct
  "contract type Check struct": {digest: "55b8f93c09854b20dccd414948daec54", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Of
  "contract func Of": {digest: "63a39280bf1ff5a3e3d3e691bea5b168", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c Check) Problems
  "contract func (c Check) Problems": {digest: "c51f7fdffc63bb5a0a009d9af2a9971a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c Check) Remarks
  "contract func (c Check) Remarks": {digest: "a0e8a1fa86d61c8dfcd6d03ab5b3ab70", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c Check) SARIF
  "contract func (c Check) SARIF": {digest: "b340e5bdffd00918b1e87b9a0492187b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Note struct
  "contract type Note struct": {digest: "dfcc16f388a590369646df08fae6be32", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) ServicesAt
  "contract func (v *View) ServicesAt": {digest: "04ef0f6b386f0ff7ad4470f172bb3d49", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) RolesOf
  "contract func (v *View) RolesOf": {digest: "1b2146e71234b1a01f7b1fa215afd2ee", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Ripple
  "contract func (v *View) Ripple": {digest: "68e1b6e59cdb592abc5d67d9d51330ef", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Symbol struct
  "contract type Symbol struct": {digest: "38f8f978c53e1ac551211c31559b6ebd", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s Symbol) Target
  "contract func (s Symbol) Target": {digest: "8472143fe4316020540825d2dc904939", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) SymbolAt
  "contract func (v *View) SymbolAt": {digest: "ef19212c76325a87a7bc6b6f7419afc6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Enclosing
  "contract func (v *View) Enclosing": {digest: "788faa46418f443c8cc0728f6d34e4db", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Symbols
  "contract func (v *View) Symbols": {digest: "1dbad3759b79b1f997ab5e4464f19a7d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Sync
  "contract func (v *View) Sync": {digest: "0510ee0240e68af3b08661bb4531f59a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) SyncOnSave
  "contract func (v *View) SyncOnSave": {digest: "4b5832f24d08d881b84f089ab258f601", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type TestCommand struct
  "contract type TestCommand struct": {digest: "bdf7799f7616d75ec4509c9d495bb4dc", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) TestCommands
  "contract func (v *View) TestCommands": {digest: "a31734655e3f3685c2919036d5cc368b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type View struct
  "contract type View struct": {digest: "33f793942db986fe66e402aaa382a8b7", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (v *View) WithFiles
  "contract func (v *View) WithFiles": {digest: "f04fe3a66beb67ed70de2316eb75735d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Unsaved
  "contract func (v *View) Unsaved": {digest: "744cda202b67f644dd14b0d5d7f063be", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Changes
  "contract func (v *View) Changes": {digest: "d4f4de7e7bbfee703547b253e4556d21", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Findings
  "contract func (v *View) Findings": {digest: "8d3e321a4640af31d647f54b4c2adc98", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v *View) Standing
  "contract func (v *View) Standing": {digest: "e292f8defdb3dff64a4528239df0a180", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Read
  "contract func Read": {digest: "520cadc3a41a3248896aa482f30d5446", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func TakeTurn
  "contract func TakeTurn": {digest: "9cfe0d4a61592f05b49c809ea296a58e", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (v *View) Update
  "contract func (v *View) Update": {digest: "3d043c7d245286b44076d8a36e7c72f6", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Update struct
  "contract type Update struct": {digest: "86528fc077672ac2e040ce77f8dacf54", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (v *View) Save
  "contract func (v *View) Save": {digest: "7e3cea99000c0fc3146bf04d39bda827", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (v *View) NearestRipple
  "contract func (v *View) NearestRipple": {digest: "4ef26067373204e1535eb2c9b2d3b73c", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "e3998cacc9ce351ad57e737928a18aee", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
