# Written by lintel design approve.
version: 1
revision: 3

parts:
  # key module
  "key module": {digest: "1ed1c93ebd08ac74f14b8bc38b599b5d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key paths
  "key paths": {digest: "2c62cceeda1caffc518764006f7060b5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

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

  # dependency internal/proc
  "dependency internal/proc": {digest: "cb8aa94668a5c2101f8515286ab79892", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/project
  "dependency internal/project": {digest: "90d557c13c2f6c79c1e720052fea93b2", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/source
  "dependency internal/source": {digest: "3b218fb9491e06d1b19c6746afc87589", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/userdirs
  "dependency internal/userdirs": {digest: "fdc6323221f18db65f2cc18bcf66b6a1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/yamlfile
  "dependency internal/yamlfile": {digest: "443e22905a0c81e5b59ebdae2730edfe", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency ripple
  "dependency ripple": {digest: "591b66b11758731f2d661ed864bab0ee", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/inrun
  "dependency internal/inrun": {digest: "e16b1a405785b512cb96050b971d56e0", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/confined
  "dependency internal/confined": {digest: "ee0936d06e266e5e5f9ddef0c2e5f9b2", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/stored
  "dependency internal/stored": {digest: "6e07645568000355b2746af436c92148", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/paths
  "dependency internal/paths": {digest: "5b762b68d6befda1ef20c9c110071138", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/replace
  "dependency internal/replace": {digest: "dcc5fccc1f476a38972af12c8e6be457", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/shallow
  "dependency internal/shallow": {digest: "f254ebab07d91ea6f207f06a8d0f62af", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/lazy
  "dependency internal/lazy": {digest: "39a089862e481597e31459ae66bdaa82", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "e2e9e7e5c273db7da4da916c4c74312c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "7c5767b23f688765481e310348ab0ded", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Options struct
  "contract type Options struct": {digest: "857af6200c3052081a1c065af02ccacd", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Usage struct
  "contract type Usage struct": {digest: "ca3dc4a02f9d26391fb290e5f1d031cb", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Change
  "contract func Change": {digest: "fde958530a72645c57cff2996f9f4f1b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func KeepEdits
  "contract func KeepEdits": {digest: "2321837b89606dd43ceb68bf049c4800", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func ServeIfAsked
  "contract func ServeIfAsked": {digest: "dd5091b3122d1dbdb94d413bdc6f13a1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Follow
  "contract func Follow": {digest: "4a59eb42aef535e8f583cd7d03ab3fd6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Status string
  "contract type Status string": {digest: "c6aa6c44bf687112efb385574526334c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const OK Status
  "contract const OK Status": {digest: "9fab71136ffb36c9833cf06e200a1751", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Warn Status
  "contract const Warn Status": {digest: "8cee9398024592e774ef582d1249c4ef", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Fail Status
  "contract const Fail Status": {digest: "c23c721a068531588b375ad709ae3de0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Check struct
  "contract type Check struct": {digest: "4e53a0c46a56702431420d270ccb10ae", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Examine
  "contract func Examine": {digest: "02af4ba2519b5c898c3e7ccf06130c87", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract var ErrNothingToFix
  "contract var ErrNothingToFix": {digest: "49a473434fe799e20c6f0c7147f1eccd", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Fix
  "contract func Fix": {digest: "6e01af29259d4aee243367fb6d9d4909", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Selection struct
  "contract type Selection struct": {digest: "6460e9c1a2c8a06da4ed8a4bbfac482c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract var ErrUpToDate
  "contract var ErrUpToDate": {digest: "87368bedc88ba898a0ad0e7940868e1c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Generate
  "contract func Generate": {digest: "fe7801c58aeefcb54b1815e9291da618", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Guard struct
  "contract type Guard struct": {digest: "e514851c999e12a28cb55253911b11b3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Open
  "contract func Open": {digest: "3ef56746f6c2472d85cc8614ccb65acd", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Load
  "contract func Load": {digest: "ef2edf3492750d0c63de22367232314b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (g *Guard) Warning
  "contract func (g *Guard) Warning": {digest: "79b8744e4f116a284410a34138f2c6f8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (g *Guard) Needs
  "contract func (g *Guard) Needs": {digest: "5f3d34216cb7d2b1d908c243536651f1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type ImpactReport struct
  "contract type ImpactReport struct": {digest: "1759551844e1a2e428ba08e11cdef9e6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Impact
  "contract func Impact": {digest: "227f0803b8d6d1277c438f2f43a93d81", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *ImpactReport) Assess
  "contract func (r *ImpactReport) Assess": {digest: "aad62efae5b597b467ae260df33025c6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func AssessmentFile
  "contract func AssessmentFile": {digest: "506fc646a4355d64b13ca569c25e3d36", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Serve
  "contract func Serve": {digest: "9e194c4866561aac9f90059aa8634a18", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract var Lists
  "contract var Lists": {digest: "7cc22140049df1cf383f376d6ba52fc4", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s Source) List
  "contract func (s Source) List": {digest: "18643ee1985fe94742bbeca1ace4ee3d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Change struct
  "contract type Change struct": {digest: "b1893edb9b9438a02fbe1c5d82ea6569", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c Change) SaveForUser
  "contract func (c Change) SaveForUser": {digest: "f6fbea3a99f2cc4a8f312a88228a7490", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c Change) SaveInProject
  "contract func (c Change) SaveInProject": {digest: "efb7fea3cfd0068144d2a772a213f9ed", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract var Modes
  "contract var Modes": {digest: "69a8bcdf4b9787d0ce8ec898ab15700c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Programs
  "contract func Programs": {digest: "82ad3b64274e7824bcd4dc02de81768f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract var Forbidden
  "contract var Forbidden": {digest: "ba39c57dc054e5dc8baedb610f1c7fc8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Source struct
  "contract type Source struct": {digest: "0fa17368f03c703863a62ec5ab086c52", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Plan
  "contract func Plan": {digest: "0415a9755e97a0d01564836101437b39", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Configured
  "contract func Configured": {digest: "292833344b481f8ea0cce513711e93bd", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Edit struct
  "contract type Edit struct": {digest: "2a994719c0e886951e5f749ea34fba29", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Conflict struct
  "contract type Conflict struct": {digest: "d458e277d75e0d58fd5a895fb603ea8b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type ConflictError struct
  "contract type ConflictError struct": {digest: "fb26c76801a9479825c955db950b7468", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Store) Apply
  "contract func (s *Store) Apply": {digest: "b0219c4f2d9902ac7b7e3cdc96e91428", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Store) Plan
  "contract func (s *Store) Plan": {digest: "f67fd58748701455dd06d0b0a3bb2ffc", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Store) MarkApplied
  "contract func (s *Store) MarkApplied": {digest: "9edcf8bcbaaa7aef4b067f83f70a2ee5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Poll
  "contract func Poll": {digest: "9bc59d551e46761f7f7799bbe193e8ef", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Store) Cancel
  "contract func (s *Store) Cancel": {digest: "b01911aee340e223c2700ac349c85d6a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Store) Transcript
  "contract func (s *Store) Transcript": {digest: "dbb985be386753f2d273105a664f3b4f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Kind string
  "contract type Kind string": {digest: "f76f17d7872133f3c22a5840908f38fd", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Permission Kind
  "contract const Permission Kind": {digest: "5aec03d6e894941e0914fd9d20c321da", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Inquiry Kind
  "contract const Inquiry Kind": {digest: "c31b4a6f915bf0f9892c614f15c4abb8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Approach Kind
  "contract const Approach Kind": {digest: "c6d9686b414fcff45cd63fdc71798c37", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Once
  "contract const Once": {digest: "2de5ab91289cc61d5fd9d4f50033acc4", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Always
  "contract const Always": {digest: "7e456a3bb3e07c590cb2bc38fb6889b2", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Deny
  "contract const Deny": {digest: "88422785ddf51ba48c5544fd110a503c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Never
  "contract const Never": {digest: "08721da7ea0890489be25b5a3b3d66a1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Yes
  "contract const Yes": {digest: "e54efcec5f9b3de3f0b51b0f4c592f0f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Question struct
  "contract type Question struct": {digest: "f313dabd97d8cc47cd0a7751f23fb518", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Store) Questions
  "contract func (s *Store) Questions": {digest: "fc608794720e4ac5568b6d8d8f320dd8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract var ErrSettled
  "contract var ErrSettled": {digest: "ee5b2a39c0f7fe9ead08d4a93307f90d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Store) Answer
  "contract func (s *Store) Answer": {digest: "7cefd894806c7d93cecc908ea98a40e9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Running Status
  "contract const Running Status": {digest: "352d561a2a6f3d953836899c29486586", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Succeeded Status
  "contract const Succeeded Status": {digest: "b0d8154198d16db9daa0d3a08a7c92fb", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Failed Status
  "contract const Failed Status": {digest: "d2756b1b04ac580b82cad03651401971", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Applied Status
  "contract const Applied Status": {digest: "d3c7787e35527de5bd496d932b68dab2", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Job struct
  "contract type Job struct": {digest: "2c137be3594e923b61779ed34382f0bc", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Run struct
  "contract type Run struct": {digest: "7c2c21e9c2a6c1de0e74462bce61ee3d", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Objects struct
  "contract type Objects struct": {digest: "d0fe3a50f505bf928e12b9541333a3b0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Step struct
  "contract type Step struct": {digest: "466860a9d7139fdcf616b2ddf21c48db", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type StepObjects struct
  "contract type StepObjects struct": {digest: "68db97a601649486a60398e3f26397fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Run) Ready
  "contract func (r *Run) Ready": {digest: "fc2fda5ca396fd82e1d627d348c29691", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Run) Resumable
  "contract func (r *Run) Resumable": {digest: "1bfca29f0181c572333b291fd1294d40", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Run) Outcome
  "contract func (r *Run) Outcome": {digest: "c2a9ba65a655418c32a08db2242bdafb", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Store struct
  "contract type Store struct": {digest: "c0ce3ab599b6f77e13e52938d2003a7f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Open (2)
  "contract func Open (2)": {digest: "6b99b44861ee0dd3aa538585900b1f9b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Store) List
  "contract func (s *Store) List": {digest: "cb3722b367fee31806ae0fd795456953", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Store) Find
  "contract func (s *Store) Find": {digest: "46fccd737489a9ccd2ab6cc699618358", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Store) Diff
  "contract func (s *Store) Diff": {digest: "9a17aa14bc69b7bc1fe811bc9099b272", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Store) Unapplied
  "contract func (s *Store) Unapplied": {digest: "30297dbc332be9a016e354aee0504b25", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Store) Discard
  "contract func (s *Store) Discard": {digest: "b6df95adcd7aac00b1f56124cc4a93a6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Store) Write
  "contract func (s *Store) Write": {digest: "81250cb802454bb9b7766271cc07d93e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func AfterEdit
  "contract func AfterEdit": {digest: "01ea9f744a577a2ee5070f114bbdefdd", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Options struct (2)
  "contract type Options struct (2)": {digest: "1ec60f94f4087cf215cae8723ecb3164", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Agent struct
  "contract type Agent struct": {digest: "b3dfdec3fd47ed2da1455719d39f2d0a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Change struct (2)
  "contract type Change struct (2)": {digest: "0c845ff9529526574f35d217daebfa42", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Names
  "contract func Names": {digest: "d1388ff1a7c158599323c4a4c58e74b9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Named
  "contract func Named": {digest: "f30afdfed597918f82f3be935ad54baa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func InProject
  "contract func InProject": {digest: "729bc12358872539623b0530dc4502b3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Installed
  "contract func Installed": {digest: "c5bef8dda482969279cba50f5b9a8a7e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Plan (2)
  "contract func Plan (2)": {digest: "962f6f4cdbeb48cffd16ae87f3b57c2e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Apply
  "contract func Apply": {digest: "fc444348ef40cb7b501e1a2669160a6f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Resume
  "contract func Resume": {digest: "a8cd08b2f133d8dccc49a18e11fd083b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Item struct
  "contract type Item struct": {digest: "f5ab9391ec88a46f0ef50080cca727d5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Describe
  "contract func Describe": {digest: "47f9aeebe31e20f4b19a4074617dc114", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func ForWriting
  "contract func ForWriting": {digest: "d3c1f7b5f5a577d2db08913b792e13b5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Error struct
  "contract type Error struct": {digest: "03beb22462bd485fe11b379dab8d9f80", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Pending
  "contract func Pending": {digest: "3b23066731bf1d6a96015b2a046cdbb3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func CheckOutsideRun
  "contract func CheckOutsideRun": {digest: "7cadf3b1372eb2ab632e2fa59b8a8824", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Grant
  "contract func Grant": {digest: "9a4dd8c5f867bbfabd31778e24791376", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const ScriptVariable
  "contract const ScriptVariable": {digest: "0ec5555fccdc97a30137184230a7fa4e", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Board struct
  "contract type Board struct": {digest: "112cc8ff32c0c481be59abb90e4258ec", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Setup
  "contract func Setup": {digest: "1b69efd2fe284e89a6d516afc01f9cbf", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Adopt
  "contract func Adopt": {digest: "e1a174c28aec05fb86e5ac72bc0191ef", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Start
  "contract func Start": {digest: "7d3a40c8410c5ee68ac5a012594d5d98", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Start (2)
  "contract func Start (2)": {digest: "9c0c4794c2015164aba8a1d27128701a", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Start (3)
  "contract func Start (3)": {digest: "4c35af2b1308829450d2586998a64fef", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Start (4)
  "contract func Start (4)": {digest: "0890c1a4542bab2eae71a4097e8b8c57", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Stop struct
  "contract type Stop struct": {digest: "2caab12c5978b17fcda1b2f5a6a06374", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const NeedsTrust Reason
  "contract const NeedsTrust Reason": {digest: "5f7218e1e01143be558f17adb3ca9c7d", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Stop) Well
  "contract func (s *Stop) Well": {digest: "1ee4b6a71283786d614e16cbd1cca524", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Pause
  "contract func Pause": {digest: "6d986e55359a7be14414bcb186cc8485", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Recover
  "contract func Recover": {digest: "b635e82eec146efd28b7c72637821495", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Read
  "contract func Read": {digest: "996d7d2cc0b792965c763064ff6d4b13", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Read (2)
  "contract func Read (2)": {digest: "65d0b9a39fb85d06d991dfb37e7e98a4", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Read Tool
  "contract const Read Tool": {digest: "597312c2abef6d6d7d099b16f145ccc1", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Read (3)
  "contract func Read (3)": {digest: "2abbb8aa7ff063543dee1b9d5ea88fa0", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract var Roles
  "contract var Roles": {digest: "7d7212888a7fd18226c8f9a0e63e29b4", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract var ErrNoPlan
  "contract var ErrNoPlan": {digest: "9c6df4743923712c71414db61b18cfdf", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func All
  "contract func All": {digest: "41633c25cd291c693e22be3f66151bd8", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func All (2)
  "contract func All (2)": {digest: "fbd24107ae6ce51736129a9c8d03db9b", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Halt Action
  "contract const Halt Action": {digest: "3834b516c9ec25e23b2447631f7c7f9e", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Task struct
  "contract type Task struct": {digest: "bdbff4512b68b583ef77b8f1171a42c7", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (b *Board) Done
  "contract func (b *Board) Done": {digest: "22fd0abfd1ff61f5d3a0b13853b193a6", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Analyze
  "contract func Analyze": {digest: "5d7c1d527090712c8c2e6db9daaffa83", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Analysis struct
  "contract type Analysis struct": {digest: "7ee59a552a0f173183ee56c9dfd81d92", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type History struct
  "contract type History struct": {digest: "7c12f2d2fcc10686553054193a0e6752", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Entry struct
  "contract type Entry struct": {digest: "d048e9c69ee7b999bb1fe8d8bcd3d746", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Compliance struct
  "contract type Compliance struct": {digest: "aee4dbead6e4e9d9c9340dfc69353698", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Violation struct
  "contract type Violation struct": {digest: "da3c803af98a88eb015c6bdbf57d9cc3", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Executor struct
  "contract type Executor struct": {digest: "5a74aa2adc7fdb9753d8e3b824586731", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Find
  "contract func Find": {digest: "4b6935ec43019c17f0dcaf0a4f9fb07b", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Find (2)
  "contract func Find (2)": {digest: "1df40d122b901d41aff5ba98779d6dd7", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Find (3)
  "contract func Find (3)": {digest: "a548e6addd819bf0fafd368612fe7d6e", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (e Executor) IsLocal
  "contract func (e Executor) IsLocal": {digest: "cd27de64c5a0ab3ef6589b7b7a8d5525", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Require
  "contract func Require": {digest: "c04170d7a7ff8b1717774b876f0267fa", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func ForExecutor
  "contract func ForExecutor": {digest: "a35af346c0c47cc116b7acde519480e1", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (e Executor) Target
  "contract func (e Executor) Target": {digest: "70996b71e6be64b6d96300f7f3c9cd68", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Collect
  "contract func Collect": {digest: "8e264f159942fdc62ebf53abf52df691", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (e Executor) Health
  "contract func (e Executor) Health": {digest: "4687e84e8c20832c53eae9aae4fd7b49", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Set struct
  "contract type Set struct": {digest: "a4c275f454021a3cc271a0a1aded7f33", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Set) Scrub
  "contract func (s *Set) Scrub": {digest: "52d0b63e7a644aa91b7ac5b60eeb5a7a", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Set) Redact
  "contract func (s *Set) Redact": {digest: "20b939a719e40569469b30b5949878d5", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type ForkTask struct
  "contract type ForkTask struct": {digest: "df6a76b24327e08d84f2f3ff6e5485de", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func ReadForks
  "contract func ReadForks": {digest: "7295cea6ce9cce05d4f549a79f27e6f0", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Fork
  "contract func Fork": {digest: "dbad4cfc5769eb1d9e4d2eba30f49500", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Gateway struct
  "contract type Gateway struct": {digest: "33b912479ce747751621c6269d974084", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Event struct
  "contract type Event struct": {digest: "b8cdbc2bab42289af10c40bdb37eb39f", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (g *Gateway) History
  "contract func (g *Gateway) History": {digest: "0910ba6e5103252dd4a0aa20c3d765d8", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const In
  "contract const In": {digest: "e879ab46a7cc66c12081e333178168b4", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Message struct
  "contract type Message struct": {digest: "9cde3b40f6d6a3d0ea3c9817fd5f6c8d", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Result
  "contract const Result": {digest: "06156c2e3b4f9fb4a09c2b9e19842cc3", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (g *Gateway) Send
  "contract func (g *Gateway) Send": {digest: "822fb340ba668bc00ce6a95464470e75", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (g *Gateway) Receive
  "contract func (g *Gateway) Receive": {digest: "858d5fac3b330a3c3294fb96925324e1", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (g *Gateway) Serve
  "contract func (g *Gateway) Serve": {digest: "15d3742b241ed49540392ac2071e356d", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Memory struct
  "contract type Memory struct": {digest: "06c8477a143784b603df50b266633a65", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (e Entry) Tags
  "contract func (e Entry) Tags": {digest: "0e4c1c6d19cb20335ba5f2ac91a550c4", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Work struct
  "contract type Work struct": {digest: "e6fa5de9be0bcf135f6ea0d909e08466", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func CheckRole
  "contract func CheckRole": {digest: "ed1af9f2eec83c74dad0a7bb61e51a3a", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (m *Memory) Status
  "contract func (m *Memory) Status": {digest: "e5040603f1ece7a6968ce4c674de6a97", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Status struct
  "contract type Status struct": {digest: "e44e54a4a8b6fa7e2a0c45829222c8b3", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Status struct (2)
  "contract type Status struct (2)": {digest: "27af17ad54efa3f8851c447ea4b3f9a4", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Status struct (3)
  "contract type Status struct (3)": {digest: "3132bd26663fff578f4aab34c4858763", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Status struct (4)
  "contract type Status struct (4)": {digest: "8dd558dfe4adb9ce5f276f887e1e929a", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Status struct (5)
  "contract type Status struct (5)": {digest: "9cbfd64d67f3f05cc246e240364c87c4", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Status struct (6)
  "contract type Status struct (6)": {digest: "b39ee8bf761e795db7b681a5db0b2e12", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Status struct (7)
  "contract type Status struct (7)": {digest: "947a4ec68344de5956b38b4e1139f8bc", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Standing struct
  "contract type Standing struct": {digest: "9c1c54edd2a74c2fdc56605491078f8c", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Status struct (8)
  "contract type Status struct (8)": {digest: "976ec7df96d8568abf835b7850b57364", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Proposal struct
  "contract type Proposal struct": {digest: "717311282b7872a73765b4f479c27220", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Lesson Kind
  "contract const Lesson Kind": {digest: "1c2ae8d7e858f10d4f46541a33c94dc9", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Constraint Kind
  "contract const Constraint Kind": {digest: "8f4edd2ffc5a5f90586e6264a4e8ec1f", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Preference Kind
  "contract const Preference Kind": {digest: "e701d00f5e8cbe24df17ad30ed30c5ab", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Note Kind
  "contract const Note Kind": {digest: "d1af131b44c52690b13e450eeeac37ef", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const File
  "contract const File": {digest: "529001f306b408f0e6934178972a4ff5", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func New
  "contract func New": {digest: "594e020b2b97c1c33b7b77651701b2fc", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func New (2)
  "contract func New (2)": {digest: "6437c68009f73df51592d4afb279fa48", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func New (3)
  "contract func New (3)": {digest: "f16c4c9acb2af2bcbeca4d39f7196409", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (m *Memory) Add
  "contract func (m *Memory) Add": {digest: "e09d293168563ccc3bf161ab9d640d4a", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Query struct
  "contract type Query struct": {digest: "41f878407de0a6ea82c67e0d4aac0044", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (m *Memory) Search
  "contract func (m *Memory) Search": {digest: "905a276b0a95e11f4f903dc9cde7b1db", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Hit struct
  "contract type Hit struct": {digest: "ebb8d88d1e0a3f2c14ca9e5f714cc4c4", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (h Hit) Where
  "contract func (h Hit) Where": {digest: "8483439665ed37304ba0d0251dfcd70a", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (m *Memory) History
  "contract func (m *Memory) History": {digest: "c43b27a19ec837366fc8267d0f85fef6", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (m *Memory) Audit
  "contract func (m *Memory) Audit": {digest: "7f726ed344ca534e79828471df3f95ca", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Problem struct
  "contract type Problem struct": {digest: "0b6fd0bd958b295a75c88efd68009acc", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (m *Memory) Keep
  "contract func (m *Memory) Keep": {digest: "aea9a24f5ae926739f61c6d35c7541b5", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (m *Memory) Prunable
  "contract func (m *Memory) Prunable": {digest: "7787ebd8b928d65d67df8d644d2e4741", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (m *Memory) Prune
  "contract func (m *Memory) Prune": {digest: "460faa9e727ea67603f8e8ff090ed488", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const ADDSFile
  "contract const ADDSFile": {digest: "5722977ad415909f72b5b7b395c97a60", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (m *Memory) Import
  "contract func (m *Memory) Import": {digest: "17ab85ed362ca2d58a38637e74fe0628", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Import struct
  "contract type Import struct": {digest: "bf7c377fb2c8b34a4fe4040babe69ef6", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func ReadADDS
  "contract func ReadADDS": {digest: "f68ff922d4c6bfe2a852e3e201003f5a", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Duration struct
  "contract type Duration struct": {digest: "411aefb7bd075928605d8218f9e625c0", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const OnFailure
  "contract const OnFailure": {digest: "81b1d0141eb9d7e3eb5deed61269cecb", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Store) Add
  "contract func (s *Store) Add": {digest: "cdc635901d784229aeabaebbdaab5086", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (e *Entry) What
  "contract func (e *Entry) What": {digest: "4bb926bbc2d31aa68ad7bbe593680b57", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Attempt struct
  "contract type Attempt struct": {digest: "6a13b566c3552c554ec0fc4aa8782128", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Store) Remove
  "contract func (s *Store) Remove": {digest: "5ce42c030fa460d1542226569f022a46", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Store) SetPaused
  "contract func (s *Store) SetPaused": {digest: "3f24d031d6a043eda64da424051427d2", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Store) Run
  "contract func (s *Store) Run": {digest: "72015386a8f11dd4a83792917d96a77a", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Store) Get
  "contract func (s *Store) Get": {digest: "da10a7806e36221a25354531a7a155de", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Store) Get (2)
  "contract func (s *Store) Get (2)": {digest: "fa1a51bab96f0e3f2b168fdd95d47e48", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (a Attempt) Outcome
  "contract func (a Attempt) Outcome": {digest: "5f63435ab8e3d2366e756e16e9353691", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Store) Daemon
  "contract func (s *Store) Daemon": {digest: "f22220f569fbc192aeb90adc89e30c23", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Index struct
  "contract type Index struct": {digest: "571c826810cd1540d0079efd6f0ef404", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Skills
  "contract func Skills": {digest: "024d59835f980141dfa10974cc3aa42c", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (x Index) Match
  "contract func (x Index) Match": {digest: "9f1af33b42d5d2677f4ddc2b34000e79", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Skill Part
  "contract const Skill Part": {digest: "95892b901473120d9513ce69613118e1", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Skill struct
  "contract type Skill struct": {digest: "f10321c5c33aa2bc2e4f35047a1326ac", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Skill struct (2)
  "contract type Skill struct (2)": {digest: "6f42cf83b9dcfbf95f5b8070cc259a28", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Skill struct (3)
  "contract type Skill struct (3)": {digest: "194100f388a6715fc4a4c56fe239f217", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Skill struct (4)
  "contract type Skill struct (4)": {digest: "9670f8eb070cd0836587b9b8efd2b0f8", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Cut
  "contract func Cut": {digest: "31345f9d41d438e8451dcf519de20580", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Skill struct (5)
  "contract type Skill struct (5)": {digest: "cb53b5e11357be3025407b56cc52f9bb", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func OpenSkill
  "contract func OpenSkill": {digest: "0ed7460df61b1e8670ae0fac6945ae61", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Detail struct
  "contract type Detail struct": {digest: "761eed58c9c9da1fba22b35e834a760b", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (d Detail) Shown
  "contract func (d Detail) Shown": {digest: "3999e0464fc1333619a0ec55297a1a33", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract var Folders
  "contract var Folders": {digest: "71aecfce4c97f8a262fad769fdfb54e4", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (x Index) Copies
  "contract func (x Index) Copies": {digest: "f1195067883c035c6333a83e08b42b56", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Numbered
  "contract func Numbered": {digest: "793f3ba831a82461304f94ea206f23d0", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (x *Index) Find
  "contract func (x *Index) Find": {digest: "206722460efc5e4ad7342a8d4c0c2b42", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (x Index) Find
  "contract func (x Index) Find": {digest: "d2110c2edd17199e1f15f2d8ed59fe84", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Delete
  "contract func Delete": {digest: "80c1ee310924c2a0219cc7ce1fbd2d37", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Needs
  "contract func Needs": {digest: "d2cae4d90731bc5d414035bdbe229a04", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Branch
  "contract const Branch": {digest: "2d3e226b243e6eb94bb832040ccd07ab", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Completed Reason
  "contract const Completed Reason": {digest: "3bcf21cea2ca13491655962ed063edca", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Desk
  "contract const Desk": {digest: "0d66b499623727419ba23a213b8a4a1a", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Died Reason
  "contract const Died Reason": {digest: "c0e53730e92a44c12382957ee373bc0f", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Paused Reason
  "contract const Paused Reason": {digest: "be78abe91056c3f8d257c1aa2079136f", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Store) Waiting
  "contract func (s *Store) Waiting": {digest: "dcb4f51035f0ed57f87dd757d848ab49", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const TaskCompleted Reason
  "contract const TaskCompleted Reason": {digest: "d096b4a74edf674d0ca244450d3fc313", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Unanswered
  "contract const Unanswered": {digest: "9ebfb45010af8f617f69c5091cf78061", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Of
  "contract func Of": {digest: "b95e046acec6cc3d7d9b1bc2860d8737", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func Of (2)
  "contract func Of (2)": {digest: "f36f6afe3b2a60b8020b5ec8c13c8bf9", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func ReadIn
  "contract func ReadIn": {digest: "bb517f55bd695761e51a9a82520b8747", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "1d5111e2a67c5a97623c96c4fc3d79ed", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
