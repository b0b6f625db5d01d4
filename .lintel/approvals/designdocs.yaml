# Written by lintel design approve.
version: 1
revision: 3

parts:
  # key module
  "key module": {digest: "e1c0e5a0e249bd059c318146125db9f5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key paths
  "key paths": {digest: "865896d626eb01e46e2c251709aa86df", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency analysis
  "dependency analysis": {digest: "f44e85c4b8ea2addc796f8beab6600e8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/config
  "dependency internal/config": {digest: "7fde6501cc56a280bf69d8d5b5d94330", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/finding
  "dependency internal/finding": {digest: "d5299125c8eef303ecd2fd9f92b1c2f8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/git
  "dependency internal/git": {digest: "de726d865ecd1ecd0f7d406b8eff5e3f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/parallel
  "dependency internal/parallel": {digest: "9395058cf03a6434ed1af417974c9b75", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/plain
  "dependency internal/plain": {digest: "84735513c9d84ba94ef6925a6aa8f6a3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/source
  "dependency internal/source": {digest: "3b218fb9491e06d1b19c6746afc87589", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/yamlfile
  "dependency internal/yamlfile": {digest: "443e22905a0c81e5b59ebdae2730edfe", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/inrun
  "dependency internal/inrun": {digest: "e16b1a405785b512cb96050b971d56e0", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/paths
  "dependency internal/paths": {digest: "5b762b68d6befda1ef20c9c110071138", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/formats
  "dependency internal/formats": {digest: "f490248cd7610f435a8628ab907269bd", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/replace
  "dependency internal/replace": {digest: "dcc5fccc1f476a38972af12c8e6be457", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/lazy
  "dependency internal/lazy": {digest: "39a089862e481597e31459ae66bdaa82", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "c3b5314b7bf67a3a0f3f51e8e2604c5f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "cc86b1367899108846b13f9fd4d95f97", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Project struct
  "contract type Project struct": {digest: "c164a247aafdee2572a9a6c6f84853c2", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Module struct
  "contract type Module struct": {digest: "dd7873af15b5aefbfb4afd7ca187d822", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Propose
  "contract func Propose": {digest: "4bdd35a382367ad8d892a8b19c5c20a0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const RecentCommits
  "contract const RecentCommits": {digest: "581998523a7c07425ccd84efa84358fd", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func SuggestStability
  "contract func SuggestStability": {digest: "995beb92352247fa5eb5e68f55b3e33d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Change struct
  "contract type Change struct": {digest: "90e3ab21ffafb485ee790679853ad563", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c Change) String
  "contract func (c Change) String": {digest: "581bc43acabae7f569a795a36f5d2489", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Set) Approve
  "contract func (s *Set) Approve": {digest: "7858811a241d2306ac849ec7053cad48", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Set) Chronicle
  "contract func (s *Set) Chronicle": {digest: "83f1098d02ca917013f3aafa0bba5fb4", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Set) RecordGeneration
  "contract func (s *Set) RecordGeneration": {digest: "9d598c38140b2176ec38b3bb560bf416", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Approver
  "contract func Approver": {digest: "cfbc88d31d874ae945f3dc85ff5f5748", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Project struct (2)
  "contract type Project struct (2)": {digest: "43f930053c74f35b4cb17a06213f4b20", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Options struct
  "contract type Options struct": {digest: "d7421d387e710ba706aab123e4e16852", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract var Scopes
  "contract var Scopes": {digest: "8f20b50c22076e1403479dae4bd013c8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Run
  "contract func Run": {digest: "33177cba9a2d5f60cf4621cf65aee2ec", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func IsWork
  "contract func IsWork": {digest: "aec470af99c2de89f57ef651af4cbe02", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func IsCode
  "contract func IsCode": {digest: "9bc8d4e3061a7ea1cc83914c2ac14071", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Cache struct
  "contract type Cache struct": {digest: "d6d4662eb1af81e5f46a85ab7d425746", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func MayConcern
  "contract func MayConcern": {digest: "27f6e142f6ebef36a4cdffc6d58afcca", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Inline
  "contract func Inline": {digest: "0b47fb59b6cecc75baba92e44c351545", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Readiness struct
  "contract type Readiness struct": {digest: "80c80645f9ce54969dcd2576ae12415a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Stage struct
  "contract type Stage struct": {digest: "a1f5bf4d6d35b284b56d65a33db1af74", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Changes struct
  "contract type Changes struct": {digest: "de6274983fee7c35ac4179423f3eda2e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Assess
  "contract func Assess": {digest: "8010dd7cafaf0e55f3e5573c746edf45", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Status string
  "contract type Status string": {digest: "c6aa6c44bf687112efb385574526334c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Pass Status
  "contract const Pass Status": {digest: "a99346f209554b4b850c3067a10b35b0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Warn Status
  "contract const Warn Status": {digest: "8cee9398024592e774ef582d1249c4ef", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Fail Status
  "contract const Fail Status": {digest: "c23c721a068531588b375ad709ae3de0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Skip Status
  "contract const Skip Status": {digest: "bfb3f5a7e8447dfb437efb1d6aa53cd7", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Report struct
  "contract type Report struct": {digest: "3221fd273c5bdebf16f020f93aed77a0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Result struct
  "contract type Result struct": {digest: "6490deb42c762f0fc6410d64cee459d9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Finding struct
  "contract type Finding struct": {digest: "c5bedf803598ac45636a7ed733529292", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (f Finding) String
  "contract func (f Finding) String": {digest: "08c8d9eeaf4986e0cf333e53bcd089b3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Verdict string
  "contract type Verdict string": {digest: "5d29038e00cdf7395312526c7feba06a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Met Verdict
  "contract const Met Verdict": {digest: "ff45df527ef02d5e9d7599b1e27b4077", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Unmet Verdict
  "contract const Unmet Verdict": {digest: "03874cc4eb4bf02eb8c511567c38587e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Manual Verdict
  "contract const Manual Verdict": {digest: "2d659d22b3d531926a7c98d34c69a6c3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Item struct
  "contract type Item struct": {digest: "cd36831359ee62973735adec9ee0bc94", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (i Item) String
  "contract func (i Item) String": {digest: "c89a156fcab17043a20f716de205df7a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Prompt struct
  "contract type Prompt struct": {digest: "55e0aeb6a8b2a059215c7850a7e14e75", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Report) Tally
  "contract func (r *Report) Tally": {digest: "22da04591bd547c692f47820694aa627", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Report) Markdown
  "contract func (r *Report) Markdown": {digest: "6edf8f63ba422d474051aa0aefe2f6ea", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const File
  "contract const File": {digest: "529001f306b408f0e6934178972a4ff5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract var Rules
  "contract var Rules": {digest: "9c3b8cd026d2ee1a379f3e2865f15ca1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Key struct
  "contract type Key struct": {digest: "02c495cfae6f416dd2eda623e6b65f5f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (k Key) String
  "contract func (k Key) String": {digest: "0c4dbdd8a00affc56a49921dad629d53", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Entry struct
  "contract type Entry struct": {digest: "beb5a3d17f210bebd4445dadf3ccfc91", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Baseline struct
  "contract type Baseline struct": {digest: "74c753af26b4830b13dfc84d19989100", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Load
  "contract func Load": {digest: "6648e796e18780c95f11b2282f422349", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (b Baseline) Apply
  "contract func (b Baseline) Apply": {digest: "0964cbdf445bff15548572cab37cd9ef", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Reviewed struct
  "contract type Reviewed struct": {digest: "5884814342a878ad85d6c51a4c16f71c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (b Baseline) Review
  "contract func (b Baseline) Review": {digest: "ab2a46c1871cbeca77f1923b028a695a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Keys
  "contract func Keys": {digest: "7b847ff84aeb1fd3309ed3938111a005", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (b Baseline) Accept
  "contract func (b Baseline) Accept": {digest: "ccd95a33d4a9eb7cb556ac5fede5e3c1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (b Baseline) Waive
  "contract func (b Baseline) Waive": {digest: "78117518b10748b09a4dbab8161dd82f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (b Baseline) Prune
  "contract func (b Baseline) Prune": {digest: "cc2e0e2e72b60a722500df988204849d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Changes struct (2)
  "contract type Changes struct (2)": {digest: "99831b7e9a9f8c69904b0723e03793c8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Set) Check
  "contract func (s *Set) Check": {digest: "6170dd8b929c8266730235b47aabebe1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Contract struct
  "contract type Contract struct": {digest: "d57a6a563993ad0824ee8025d0205fee", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Entry struct (2)
  "contract type Entry struct (2)": {digest: "334f7dbe0cce16ca0a232446096ad3ac", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Parse
  "contract func Parse": {digest: "d853a8ac549888a8ddfe22015cf6f753", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Match struct
  "contract type Match struct": {digest: "acdba36630260e63d8b18997036a4a2b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (m Match) Holds
  "contract func (m Match) Holds": {digest: "070f66b323098bc68cc968ec98d15f3c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Verdict struct
  "contract type Verdict struct": {digest: "16606cecb37bc1323c7ab3b91ac3157c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c *Contract) Check
  "contract func (c *Contract) Check": {digest: "b533a4deaab8c4eab80b756c500af513", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Set) Gate
  "contract func (s *Set) Gate": {digest: "9bded052df7c22cf1e304ce929092410", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func FirstParagraph
  "contract func FirstParagraph": {digest: "5f7ca6cdd791d7497e3956925653929f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Document struct
  "contract type Document struct": {digest: "2dea1d1f99d15451333095ca174cf5bb", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Kind string
  "contract type Kind string": {digest: "f76f17d7872133f3c22a5840908f38fd", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Module Kind
  "contract const Module Kind": {digest: "22df8a456054b8f00d5b54494359be9d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Parse (2)
  "contract func Parse (2)": {digest: "fd4a68986136109eec15c33803727240", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Key struct (2)
  "contract type Key struct (2)": {digest: "ab904979ce1af7aca30b04004ec39ecd", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract var Keys
  "contract var Keys": {digest: "038e47528813672f6cc5633231bd5c91", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Cursor struct
  "contract type Cursor struct": {digest: "d2f0fe829e7829943642517f046fa008", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func CursorAt
  "contract func CursorAt": {digest: "f16d122660eade3d45412bb8f1f6ae53", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type State int
  "contract type State int": {digest: "8661ad7711a1bbb904842c1a589424ce", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Invalid State
  "contract const Invalid State": {digest: "0c5815cb688c8cd1b2c59c576103d3c8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Incomplete
  "contract const Incomplete": {digest: "899918ccd76b25d762f89f5c40a47641", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Draft
  "contract const Draft": {digest: "43d95cef512abe89693c27d30dd84eda", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Edited
  "contract const Edited": {digest: "35c40a498b7ab02b8a2b36395098179b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Approved
  "contract const Approved": {digest: "e88dfd6d9c3104eb1a37d56c6f2443d9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s State) String
  "contract func (s State) String": {digest: "33778bdc39ae4cd9d3092c21e3737b6b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Design struct
  "contract type Design struct": {digest: "204cc824d00e350a075947a1d9bdb701", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Set struct
  "contract type Set struct": {digest: "a4c275f454021a3cc271a0a1aded7f33", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Set) Designs
  "contract func (s *Set) Designs": {digest: "b1b84499d12f37907e9b504201746e67", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Set) Design
  "contract func (s *Set) Design": {digest: "ccbf39eb0674bcc07264b12a1a69b6d8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Set) DesignAt
  "contract func (s *Set) DesignAt": {digest: "7ab2dad595ada1ff5911a41a2806ca4a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Set) Covering
  "contract func (s *Set) Covering": {digest: "51ee2c145d2996b39f7d6554db471426", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Set) Modules
  "contract func (s *Set) Modules": {digest: "49f3bca7c9c1ebafdd745c3961728d90", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Fix struct
  "contract type Fix struct": {digest: "4080151b26ef4024a06861f5815cd29e", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Set) FixFor
  "contract func (s *Set) FixFor": {digest: "ff46f1ec48c5af7b51553cc7247792fe", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Set) Amend
  "contract func (s *Set) Amend": {digest: "5f911542c4901a5f59d3c007beea1aaa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (d *Design) DiffSinceApproval
  "contract func (d *Design) DiffSinceApproval": {digest: "b7657e728b266a42adc63c470c85a52b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Layout struct
  "contract type Layout struct": {digest: "614d6f40360c559565f8c3f157e35bbf", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Propose (2)
  "contract func Propose (2)": {digest: "5dde10404f124ea9b07b692d2e00a41f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Sync
  "contract func Sync": {digest: "f248440425127ae73366168fa17d33e9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Load (2)
  "contract func Load (2)": {digest: "41c0fe3319f8b983e46076de5ff5c595", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Set) Reload
  "contract func (s *Set) Reload": {digest: "158095a517d36a1669ce913f9cbbd068", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Concerns
  "contract func Concerns": {digest: "6f76f4c1c7172c999f6b4484a187b363", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract var CodeOwnersFiles
  "contract var CodeOwnersFiles": {digest: "3fb2e7dd027941cba99953e52178e8a9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Guards
  "contract func Guards": {digest: "1852928e77c88c48472144ab65e30657", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Pipelines
  "contract func Pipelines": {digest: "d4b073eaaf489da13373c495449c86f0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Loosening struct
  "contract type Loosening struct": {digest: "abf831fdf811feb7e40a9949bcbe0d3b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type State struct
  "contract type State struct": {digest: "180bda3c2489c12a7b45c124bf5a47da", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Read
  "contract func Read": {digest: "49165823b4c30658094d867654aa5526", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *State) Since
  "contract func (s *State) Since": {digest: "655f9deaa6075e9fcbda447406ca1b38", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Mention struct
  "contract type Mention struct": {digest: "b437124524a04e811935d464153abfcb", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Set) MentionAt
  "contract func (s *Set) MentionAt": {digest: "d87efdd9d5e5a7cd84ca420dd9af5a71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Set) ModuleIDs
  "contract func (s *Set) ModuleIDs": {digest: "822e100373ba2eb8cc56b4ff695fc0ee", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Set) Allowed
  "contract func (s *Set) Allowed": {digest: "77024ca311fd5bd74864312b8f90358e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Set) New
  "contract func (s *Set) New": {digest: "76e18cc946e311a4c4fe68d8dd8b713b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Set) NewWide
  "contract func (s *Set) NewWide": {digest: "dfc8b59193c0948f1af1ab8a9111c3c9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type DesignDoc struct
  "contract type DesignDoc struct": {digest: "880c91dff282e254cf37a6079e022c00", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func MayName
  "contract func MayName": {digest: "1902a5b6258e774c6a2eec2f02a61eaa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Evolution struct
  "contract type Evolution struct": {digest: "d0717a185e602289f08238ca281ab497", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func AppendEvolution
  "contract func AppendEvolution": {digest: "8b1c4bda8aef6ff855c3b88d14bbcde7", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func NextID
  "contract func NextID": {digest: "6516805f24ea20049bdb7a4dd360276b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Graph struct
  "contract type Graph struct": {digest: "31410600ed78705b169a3106517aba15", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Entry struct (3)
  "contract type Entry struct (3)": {digest: "d6eda9e89bb01f1bdc637d3350038e92", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Load (3)
  "contract func Load (3)": {digest: "ac942c797d1939988f820e6495deca8e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Relation struct
  "contract type Relation struct": {digest: "ebbfb80fd098f3141e5b8a56aeab9cfd", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Difference
  "contract type Difference": {digest: "6c50d61116f972a2d1351d7ac97aa91c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Synced struct
  "contract type Synced struct": {digest: "4ed2f10f721c91363a095c52fce2aec3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Suggest
  "contract func Suggest": {digest: "8d24a8a3f7f9b5002a6308ba7e2ab4ea", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const LogPrefix
  "contract const LogPrefix": {digest: "20e04785a8cd89dab862c45f4b27790c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Decision struct
  "contract type Decision struct": {digest: "35ca61d3bbe6996133290b46db5cbd81", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (d Decision) Origin
  "contract func (d Decision) Origin": {digest: "3a7c51c5bb055116aba466aee878b320", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Log struct
  "contract type Log struct": {digest: "15664402ab2612b4002f774882e2727b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func ReadLog
  "contract func ReadLog": {digest: "83624677900322a91a9f50aaacf8d367", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (l *Log) Search
  "contract func (l *Log) Search": {digest: "dff2bddcc9b76abc1afa7643091245eb", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (l *Log) Governing
  "contract func (l *Log) Governing": {digest: "3d9eb83d032bdce5a8cc4892a5619838", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (l *Log) Add
  "contract func (l *Log) Add": {digest: "6556cce9e3dfb4fa4eeb00087e45f0fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func ParseState
  "contract func ParseState": {digest: "83d9c544353d2c39a02c4bca08890c45", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Handoff struct
  "contract type Handoff struct": {digest: "fdbfcf9e7907a6abf2ce394e53b50ce9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func ReadHandoff
  "contract func ReadHandoff": {digest: "6d38fcf345e9dac21b60b2ff1d9d8734", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Note struct
  "contract type Note struct": {digest: "9086f4a9111bfb75defacc7b3854f539", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func EditHandoff
  "contract func EditHandoff": {digest: "9718337af1f4306f4d37672f6cb38e27", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Work struct
  "contract type Work struct": {digest: "cc538c9be34ed0d5230462f23f0cf70a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (w Work) Suggest
  "contract func (w Work) Suggest": {digest: "607168592e274a93fd09316980fa25cf", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (l *Log) Propose
  "contract func (l *Log) Propose": {digest: "dd64d6d4c057e0a4514fba067932acde", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func FromCommit
  "contract func FromCommit": {digest: "a868be4e4429597c166a23c20044914d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Folder
  "contract const Folder": {digest: "8c735cae31942e5b079d1f5cdda9e127", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Write struct
  "contract type Write struct": {digest: "884c9961680342fee3f885b119d7bf6d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Save
  "contract func Save": {digest: "4771acea0b4ebebfc1aa80c7abac387f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Keep Action
  "contract const Keep Action": {digest: "e42a7771e563a06c1a913fc4c7ee6ef8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Step struct
  "contract type Step struct": {digest: "a5ce1e1a1a8393290db70e6f045d11a0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Options struct (2)
  "contract type Options struct (2)": {digest: "7c2cbe0cc2d6585e869aaa0ce79e1e32", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Project struct (3)
  "contract type Project struct (3)": {digest: "f5826cf277f5aa000a7495887340a891", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Plan
  "contract func Plan": {digest: "e32940ac930fcf1d8b583b710e0059a5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Settings
  "contract func Settings": {digest: "43771a05b41a35a1c6b48fab38a91672", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (d *Design) Obstacle
  "contract func (d *Design) Obstacle": {digest: "75cef08d255c7e7dd4bd8f893229e724", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (d *Design) EditSummary
  "contract func (d *Design) EditSummary": {digest: "3944d7936ad43d27f92e9c1f812d26cc", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func WideID
  "contract func WideID": {digest: "bb319f05ff559482faac1a95c3d5e4fc", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Plan) Task
  "contract func (p *Plan) Task": {digest: "a1ece3a89cd6b6bc38551489804dd095", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (p *Plan) Waiting
  "contract func (p *Plan) Waiting": {digest: "8a283d06c1d34680af1005843644611b", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Task struct
  "contract type Task struct": {digest: "fca3428373658d63ff4a3a72aafb9642", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Pending Status
  "contract const Pending Status": {digest: "a5220f6f8ad4583e625c0ce4f297336e", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Completed Status
  "contract const Completed Status": {digest: "247b8013305d4932c40805594ac6535a", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Plan struct
  "contract type Plan struct": {digest: "4df81f303069c3f383b91566c1a54cc7", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Plan struct (2)
  "contract type Plan struct (2)": {digest: "ea301c8223ae843bcdcd6db72eb20d82", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Plan struct (3)
  "contract type Plan struct (3)": {digest: "f2c52127eb96620ccb2cf2cc2059e57e", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Blocked Status
  "contract const Blocked Status": {digest: "7f7c13dd1843472075e2fe33672f640b", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Blocked State
  "contract const Blocked State": {digest: "2ecbb62b3b2f6e26a0d9d034fbce57af", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (p *Plan) Move
  "contract func (p *Plan) Move": {digest: "8d01d6921a8001269bfde1ce649c9a99", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (p *Plan) Set
  "contract func (p *Plan) Set": {digest: "89b45534bff39dc24cb6bb0dba3d8520", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const BlockedReason Field
  "contract const BlockedReason Field": {digest: "12497affd59bb6fbc121420dc9fc2c3b", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (p *Plan) SetStatus
  "contract func (p *Plan) SetStatus": {digest: "0194f03a4cc47f368f3e113b34004a74", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Set) Governs
  "contract func (s *Set) Governs": {digest: "2af01cf940c26cd3bafd4ce299aba82e", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Plan struct (4)
  "contract type Plan struct (4)": {digest: "c46bf60755ff4fe71db41c39bc33f4a1", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (p *Plan) Section
  "contract func (p *Plan) Section": {digest: "ae78bac61639dd0b418038d1e8dc5c6e", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const InProgress Status
  "contract const InProgress Status": {digest: "948fe9a446da27829d3989616b898307", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const InProgress State
  "contract const InProgress State": {digest: "f9318f6c305eaff9436946aaf99debc2", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Priority string
  "contract type Priority string": {digest: "1f397ef7342d032a790a18f0399087ff", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Testing Status
  "contract const Testing Status": {digest: "2bb3fb1f480edc8ac465b7fb05f028d5", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (p *Plan) Append
  "contract func (p *Plan) Append": {digest: "5afcaceaa4b530e358d9df6ef19dbe3e", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func New
  "contract func New": {digest: "94e146066f20be5911566dd80786c803", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (p *Plan) NextIDs
  "contract func (p *Plan) NextIDs": {digest: "b316882919a01a8feb41d1a85dbfbaf7", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Fault struct
  "contract type Fault struct": {digest: "5842d66480beae01989a935ae444ab1e", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (p *Plan) Err
  "contract func (p *Plan) Err": {digest: "daff2d42ee023ab74741183086211a90", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (p *Plan) Locate
  "contract func (p *Plan) Locate": {digest: "d6089de0050082e83a8d9a5f5860b97f", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Regression Status
  "contract const Regression Status": {digest: "5572ee67bf0a17f0fac31ec8d4c4b2d6", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s Status) CanBecome
  "contract func (s Status) CanBecome": {digest: "0c074347e909e8f517928faf505037d5", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type TransitionError struct
  "contract type TransitionError struct": {digest: "c310134e568d32597d659aaa4648a584", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (e *TransitionError) Error
  "contract func (e *TransitionError) Error": {digest: "d63d27e542d835ec7a3e1ffaa4c871de", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (p *Plan) SetStatuses
  "contract func (p *Plan) SetStatuses": {digest: "12ad6c2f6128f961e354b9512b6a22ea", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Bug Status
  "contract const Bug Status": {digest: "94dfa83928b724f29510859f8e978fcb", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract var Files
  "contract var Files": {digest: "dab21ab8907730e43a18c89dbf9f3256", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Find
  "contract func Find": {digest: "9e84b1b16fe4201d2a503249461140eb", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Find (2)
  "contract func Find (2)": {digest: "9fe3de8b661851709a85af4da529a5d1", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const MaxSize
  "contract const MaxSize": {digest: "4a959f27e9b5008876689a698ccd59f8", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (p Priority) Rank
  "contract func (p Priority) Rank": {digest: "6c94937d825b7e6d64a00042022c5305", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const NeedsReview State
  "contract const NeedsReview State": {digest: "8be1fc1107bcd104f3b6c6e9123ac593", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const NeedsDecision State
  "contract const NeedsDecision State": {digest: "d9571e0ab5c4c708dfd8cb35928966b1", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const FeatureList
  "contract const FeatureList": {digest: "1df9b47637ac7225eb4f19ad6f3c05bd", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Page struct
  "contract type Page struct": {digest: "c17d0c10e10fdd954cd8f020641ecfee", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (p *Page) IsLiteral
  "contract func (p *Page) IsLiteral": {digest: "4737c7d56bdd6118b093226575aed78f", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (p *Page) Tables
  "contract func (p *Page) Tables": {digest: "79e0197bf04421b9281073d044a9e317", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Table struct
  "contract type Table struct": {digest: "14873b5e8387ca5a7d7f41c49d62b445", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Row struct
  "contract type Row struct": {digest: "5eaa6e8580b71d5c1aeb2570756f0642", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (p *Page) Replace
  "contract func (p *Page) Replace": {digest: "5d9776f7d39b798a69dc78f0224a571c", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Heading struct
  "contract type Heading struct": {digest: "d4b36424b34fa3fdf3dd17eee4199dfa", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (p *Page) LastText
  "contract func (p *Page) LastText": {digest: "bb11571b2535343e39fc13158c217def", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Unescape
  "contract func Unescape": {digest: "f0d80b8c877bc617e382129efc1ce5ab", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Escape
  "contract func Escape": {digest: "b1d40f54c9c069846bf16c1fb90f7ef7", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func IsSample
  "contract func IsSample": {digest: "fbbe9f2306ce8fb35b1625480bf951ee", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func CodeIn
  "contract func CodeIn": {digest: "ce211401264779241edd13a1c11a3372", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Set) Fixes
  "contract func (s *Set) Fixes": {digest: "9db5107f76777cc5f0294d8db6027ced", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (f Fix) Title
  "contract func (f Fix) Title": {digest: "8c037c9723914bfe24263a2b53aea19a", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (d *Design) Entry
  "contract func (d *Design) Entry": {digest: "b6e2c8dae42e96d91eec309fc9102432", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Plan struct (5)
  "contract type Plan struct (5)": {digest: "5778e0a880a49a9bdb630d4f45be99c6", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Set) GraphText
  "contract func (s *Set) GraphText": {digest: "31932234782c251fa769f1033e75849b", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Set) Holding
  "contract func (s *Set) Holding": {digest: "68d64cae3357a1f1f2c6a336e3dacd1a", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Adds How
  "contract const Adds How": {digest: "d19162e68b3a79665822711a46e47c35", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (p *Plan) DependenciesAt
  "contract func (p *Plan) DependenciesAt": {digest: "ab818d1929623f691c21187e53e4e6ef", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (p *Plan) TaskAt
  "contract func (p *Plan) TaskAt": {digest: "a699d77e818babe3c7e11a7e8308bc06", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Removes
  "contract const Removes": {digest: "beafc4bf0babc92dfab1ad5a23ea4e74", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Rewrites
  "contract const Rewrites": {digest: "18d9729ed8f6d09c3939891714620c73", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Set) HasCode
  "contract func (s *Set) HasCode": {digest: "912e2bb95a437ac36f47a86ecd221961", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Set) Apart
  "contract func (s *Set) Apart": {digest: "5c014779ec845a7bb1dbb762fa034091", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "b495c069cacab206452470a67cad6f54", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
