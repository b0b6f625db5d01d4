# Written by lintel design approve.
version: 1
revision: 1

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

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "e2e9e7e5c273db7da4da916c4c74312c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "7c5767b23f688765481e310348ab0ded", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Options struct
  "contract type Options struct": {digest: "2145a011ef6f319cbaedf84f6850174c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Usage struct
  "contract type Usage struct": {digest: "510779ac1692e2d97dcf86b9499861c4", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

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
  "contract type ConflictError struct": {digest: "60fe2de36f9dc5f1044f28bef9c29c84", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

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
  "contract type Job struct": {digest: "7300e41d740281aec8ad8a712308241e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Run struct
  "contract type Run struct": {digest: "939c8441748fc2ff76315351bbddb6d7", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Objects struct
  "contract type Objects struct": {digest: "d0fe3a50f505bf928e12b9541333a3b0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Step struct
  "contract type Step struct": {digest: "6d93da6080363726ef767cd9b812f897", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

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

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "1d5111e2a67c5a97623c96c4fc3d79ed", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
