# Written by lintel design approve.
version: 1
revision: 3

parts:
  # key module
  "key module": {digest: "f27a2cd44e5b39ec061eca01700f70ea", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key paths
  "key paths": {digest: "0384bec412321537445894f42af5d3fb", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/config
  "dependency internal/config": {digest: "7fde6501cc56a280bf69d8d5b5d94330", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/git
  "dependency internal/git": {digest: "de726d865ecd1ecd0f7d406b8eff5e3f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/parallel
  "dependency internal/parallel": {digest: "9395058cf03a6434ed1af417974c9b75", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/source
  "dependency internal/source": {digest: "3b218fb9491e06d1b19c6746afc87589", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/userdirs
  "dependency internal/userdirs": {digest: "fdc6323221f18db65f2cc18bcf66b6a1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/confined
  "dependency internal/confined": {digest: "ee0936d06e266e5e5f9ddef0c2e5f9b2", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/shallow
  "dependency internal/shallow": {digest: "f254ebab07d91ea6f207f06a8d0f62af", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/yamlfile
  "dependency internal/yamlfile": {digest: "443e22905a0c81e5b59ebdae2730edfe", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/paths
  "dependency internal/paths": {digest: "5b762b68d6befda1ef20c9c110071138", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/lazy
  "dependency internal/lazy": {digest: "39a089862e481597e31459ae66bdaa82", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "010212e9092f11a585401420fbf869b0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "fab5f12322b805c78e2902471112e95d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (w *Workspace) SetBuffer
  "contract func (w *Workspace) SetBuffer": {digest: "0d0ad9cb38c1f1c768a7acffefaff1b0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (w *Workspace) CloseBuffer
  "contract func (w *Workspace) CloseBuffer": {digest: "6c50dcf5012dd35abc28cf745b85d097", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func SameText
  "contract func SameText": {digest: "99f17b6ebb6e4566a4ad6dd0d58b1e7b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Role uint8
  "contract type Role uint8": {digest: "6e8532646823377d053f8b9931199a45", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Product Role
  "contract const Product Role": {digest: "7e01d686dea7f453ba31244cdc45cb09", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Test
  "contract const Test": {digest: "a5054a513ceb3c0f0f81e609db7159b0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Vendored
  "contract const Vendored": {digest: "0ee8493f0c15d019f841b76783255a78", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Generated
  "contract const Generated": {digest: "01d3951aa77563f4577a69661911148c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Import struct
  "contract type Import struct": {digest: "d8c3566284144a2050b3153cbe4efc4f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (w *Workspace) Stored
  "contract func (w *Workspace) Stored": {digest: "58d443ee864e3eb863765bdc3e88d0d9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Edge struct
  "contract type Edge struct": {digest: "2a86f99437fc1b6b001732aa5c1c332c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Place struct
  "contract type Place struct": {digest: "2de015206ed574e6bd219c322331a4d7", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Snapshot) Edges
  "contract func (s *Snapshot) Edges": {digest: "d926b1bb2a1a8a45283e656c28d7f95a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Stats struct
  "contract type Stats struct": {digest: "1ece50b895c3596b3ef3cdeb6fa8fa3e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Snapshot) Stats
  "contract func (s *Snapshot) Stats": {digest: "b7bb6044873fc23bbf8f48e7a7152315", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Builder struct
  "contract type Builder struct": {digest: "488f1136c9daa7bb0c54a355b806800c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Op uint8
  "contract type Op uint8": {digest: "bfe4f2b6560ce69ae9c8cea6f38ff488", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const OpPrimitive
  "contract const OpPrimitive": {digest: "f6b3d6c0a9a1d0adfb4a8dc002c49437", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const OpName
  "contract const OpName": {digest: "37910c3bf08a117031ca97b75ad079b1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const OpTypeName
  "contract const OpTypeName": {digest: "bc1431215f224d8994223758893584cb", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const OpBuiltin
  "contract const OpBuiltin": {digest: "61afb56f13077d8ac9d06562a6a1383d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const OpScoped
  "contract const OpScoped": {digest: "4edf71fb8d86d2c012d3e111600b50a5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const OpScopedTag
  "contract const OpScopedTag": {digest: "9f58e5905b9202649a97c5c311af9740", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const OpImport
  "contract const OpImport": {digest: "087879d25fe6e76b92492c3565fe31a8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const OpMember
  "contract const OpMember": {digest: "24fde6ff5560ea39ec54bc9f40ae10d3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const OpTypeMember
  "contract const OpTypeMember": {digest: "5ead6aa0d90ac2cb82fc4289720f7255", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const OpInstance
  "contract const OpInstance": {digest: "587aed745ef21ebd213f16a155e9b217", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const OpCall
  "contract const OpCall": {digest: "fe394681ed630e41f952d3918b733ed3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const OpTuple
  "contract const OpTuple": {digest: "ac2616a232b59454c0c4479598d751aa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const OpFunc
  "contract const OpFunc": {digest: "1ba1037f25f54bb44ee0a28c09bc7f74", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const OpSlot
  "contract const OpSlot": {digest: "606ddf5b02519951b117b73cc4ace126", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (op Op) IsBareName
  "contract func (op Op) IsBareName": {digest: "7cdb16da8bdc46cff5c50b8a7f9f419a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Unknown ExprID
  "contract const Unknown ExprID": {digest: "c49f8cd1cd0ec8cf0dc3cded53664edb", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Expr struct
  "contract type Expr struct": {digest: "942d1515ca2a7757c1761634923a73b6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Signature struct
  "contract type Signature struct": {digest: "4eff85e4bd896f59b950602d6da58036", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const NoReceiver Receiver
  "contract const NoReceiver Receiver": {digest: "5ff105853fd80c5cc24dd0910b1596db", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const InstanceReceiver
  "contract const InstanceReceiver": {digest: "4168ef89f1c18d4348c7e3534362225b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Positional ParamKind
  "contract const Positional ParamKind": {digest: "017d15d9313afd79c885755c243e8234", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const PositionalOrKeyword
  "contract const PositionalOrKeyword": {digest: "4d25bc2dbdc084385d9d69244cfe6e49", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const KeywordOnly
  "contract const KeywordOnly": {digest: "c25d8f05bd040fd8605d383149a885d0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Rest
  "contract const Rest": {digest: "52563f8defb2e8e2dc6fb03650fa76b4", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const RestKeywords
  "contract const RestKeywords": {digest: "f2ece5c8055eba380d1d8dd109ccc8bb", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Param struct
  "contract type Param struct": {digest: "da3f20cb5100c6a17146ab737ab1b754", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (f *Facts) Parameters
  "contract func (f *Facts) Parameters": {digest: "9014178fd1f1512ce3d8a2423f12fef7", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (f *Facts) SignatureOf
  "contract func (f *Facts) SignatureOf": {digest: "a89ea754c17224b8b23af2a0d749f2d1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Call struct
  "contract type Call struct": {digest: "4d86eb4678710220f68c7750b7bfe77c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Family uint8
  "contract type Family uint8": {digest: "df9e174fef4da888a0a79f314a71bf4c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const AnyFamily Family
  "contract const AnyFamily Family": {digest: "66fb0e8ccfeb50ebc1ce3e188808c7b2", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Texts
  "contract const Texts": {digest: "e925fbd282de7f7968e82df6ce52b272", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Truths
  "contract const Truths": {digest: "71ef20861e234921292c7bcb02f3c438", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Numbers
  "contract const Numbers": {digest: "e2ef5771c0f10c5720f65a007e6f4527", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Composites
  "contract const Composites": {digest: "94de30b711f3b1e6391d539e9ef740ce", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type NameID uint32
  "contract type NameID uint32": {digest: "8bc551f8981a890d8cbc1765b9cb5437", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type DeclID uint32
  "contract type DeclID uint32": {digest: "2eb1ed2265c0f3aed20c87b1d2482efa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type ExprID uint32
  "contract type ExprID uint32": {digest: "78513c957a01ab1379481c851ef2cbaf", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type ListID uint32
  "contract type ListID uint32": {digest: "8d8861d47ba05e3f551b5cc879e6acd2", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Facts struct
  "contract type Facts struct": {digest: "3f618fe477c48695193dd577451d67f3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Header struct
  "contract type Header struct": {digest: "890ed860c2ebf27e5811da02a1c728e3", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Name struct
  "contract type Name struct": {digest: "bff1a4d7ea5ca17ee5fcb2b6dc59984d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (f *Facts) Text
  "contract func (f *Facts) Text": {digest: "0b5c34591daa2ba3f1ba0f57a050b3ba", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (f *Facts) List
  "contract func (f *Facts) List": {digest: "a4eecd3ef730b8c7e8b44c0b9ccaa8a1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Kind uint8
  "contract type Kind uint8": {digest: "c28cf42d975978ac083aba58c8022717", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Module Kind
  "contract const Module Kind": {digest: "22df8a456054b8f00d5b54494359be9d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Function
  "contract const Function": {digest: "c0aa388b3ce45f3520adaff900400e71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Method
  "contract const Method": {digest: "3f68f76f21dc2f0ce00b5d04e412408c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Variable
  "contract const Variable": {digest: "7bcb71de78c8858a747fd7463db0f367", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Field
  "contract const Field": {digest: "369b7d76b44c424f86351ded98c3d7bc", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Class
  "contract const Class": {digest: "04ce2b0f635420049ddbbacd73916e44", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Interface
  "contract const Interface": {digest: "0557bcb52dbb67b587180e29ecd6da32", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const TypeAlias
  "contract const TypeAlias": {digest: "b081bcaff3b86d3f840253f330085378", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Namespace
  "contract const Namespace": {digest: "bafb5db8d2ca94bb8f730879de18b884", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Object
  "contract const Object": {digest: "d0c990357e02b0a988612e086cfcae8d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Alias
  "contract const Alias": {digest: "27258e622de07fa4c0c2fae5d39ebfcb", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const TestCase
  "contract const TestCase": {digest: "0efef8f6cb3da823fa2143279a5db56c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (k Kind) IsType
  "contract func (k Kind) IsType": {digest: "00ae5dd31b6ccdd21df3009fc15bda7e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Exported Flags
  "contract const Exported Flags": {digest: "3b5069f0866d4153493c93e274dd7944", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Local
  "contract const Local": {digest: "8c2e9ddd4184479feed5d7d4ed41a118", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Static
  "contract const Static": {digest: "25c6b2efc14a7fc49cbb74ddd0ab4b06", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Getter
  "contract const Getter": {digest: "b149912f528f9f989eab3bdb126163cd", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Optional
  "contract const Optional": {digest: "897a73f71da7c415f6a9a3e3c5fae5f6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Abstract
  "contract const Abstract": {digest: "a37ad50cf0899d8b8a462b56bb1b0882", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Wrapped
  "contract const Wrapped": {digest: "1df126fb5869987d38d91401860bb531", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Implementation
  "contract const Implementation": {digest: "eb146a2357d1c79949bc29c0fc2f846f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Dynamic
  "contract const Dynamic": {digest: "67e25ede5f846ec434e4a7227d400844", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Prototype
  "contract const Prototype": {digest: "b1cf1b51d84a2d46cadcd0ebf6aa9188", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Virtual
  "contract const Virtual": {digest: "0143bc2b9461b1739deb8f95e4ab37ff", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Macro
  "contract const Macro": {digest: "ffdf69eead8a6df89428a1f853ed224b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const IsTest
  "contract const IsTest": {digest: "35cf65ab9c19072d2e178e53910855fc", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Implicit
  "contract const Implicit": {digest: "1ff92918540b365f61d01a4c16f40d32", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const PointerReceiver
  "contract const PointerReceiver": {digest: "4523687d2f51d41d4e79238d7703688d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Extension
  "contract const Extension": {digest: "eda17c99a73ea7025d805319c42ae9d0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Decl struct
  "contract type Decl struct": {digest: "90db4103e896bd9b3f6de92b136042ef", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func MemberKey
  "contract func MemberKey": {digest: "8c3fdfcd41ccf7c9f6c4df2b4f9dce04", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (d *Decl) Has
  "contract func (d *Decl) Has": {digest: "13dde36a21aa7c5e60ec1db05534487b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type RefKind uint8
  "contract type RefKind uint8": {digest: "5aa1c9528dcd860207901d4d2aa29e08", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Use RefKind
  "contract const Use RefKind": {digest: "292cc5f473a4352a57139f0522d8ccb2", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Called
  "contract const Called": {digest: "c18550367deca3e9aa7c5e073418f8a7", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Imported
  "contract const Imported": {digest: "33a3433a69beafec3e23daf7abefe7c6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Extends
  "contract const Extends": {digest: "d45fb1b5848e6847281407ed4db9fe12", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Implements
  "contract const Implements": {digest: "b4c8b9da131cda209686843e9715adfa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Assigned
  "contract const Assigned": {digest: "5af89b868097f130076821e96bcc16ba", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Filled
  "contract const Filled": {digest: "79b6118172231098415ccf882f60670a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Ref struct
  "contract type Ref struct": {digest: "077f34ff0c29ec9fe0747a056531e212", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (f *Facts) RefSpan
  "contract func (f *Facts) RefSpan": {digest: "80b32ef5e618e711fd3fd87ba45167a0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Flow struct
  "contract type Flow struct": {digest: "8925c653c0d2d6050c68965af0c0dac6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Import struct (2)
  "contract type Import struct (2)": {digest: "cd5d4dd9a167276f3b5129ddf03c19d7", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (i Import) IsWritten
  "contract func (i Import) IsWritten": {digest: "caeb0b83c5aeb67ea86c28fd87ede612", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type SyntaxError struct
  "contract type SyntaxError struct": {digest: "272810e11093c3ba480280104690a0ff", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func NewErrors
  "contract func NewErrors": {digest: "eb02432df25bf39916f0c45c2e527be8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (d *Decl) StatesType
  "contract func (d *Decl) StatesType": {digest: "ac98807fb541c76bdb867f2d9ab4a516", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (f *Facts) IsConditional
  "contract func (f *Facts) IsConditional": {digest: "8bce4d23f3f625f90f74ba7284d4f730", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const MaxFileSize
  "contract const MaxFileSize": {digest: "2a3f7b45481701e5fa98149de655d09a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Language struct
  "contract type Language struct": {digest: "e38917ea90e1d2a103717cd272a5e130", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Dialect struct
  "contract type Dialect struct": {digest: "bca675051287212e971c6559470eecdb", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Rules struct
  "contract type Rules struct": {digest: "4a73f92812974f57ab2f24b5d90da426", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (d *Dialect) Facts
  "contract func (d *Dialect) Facts": {digest: "e15042cb41b961943a7632dc9a5911ff", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func DialectOf
  "contract func DialectOf": {digest: "3dbfc0c48d908a194e4607116dd48e25", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Stability string
  "contract type Stability string": {digest: "ea3af7b656815604c7c96505c34ea79d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Critical Stability
  "contract const Critical Stability": {digest: "f7ab774601588740a04614adb41f6fac", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Stable Stability
  "contract const Stable Stability": {digest: "6aecb89daafd5ea00e887a77fd787502", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Volatile Stability
  "contract const Volatile Stability": {digest: "c574ac65e7928cc4a6c3441c1c8725fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Module struct
  "contract type Module struct": {digest: "896ca0ffc4a40e5b0e5a0ef6ffaa9b01", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Modules struct
  "contract type Modules struct": {digest: "2a6eb4bc7e0e33ba39018a879d67b16f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Relation struct
  "contract type Relation struct": {digest: "ebbfb80fd098f3141e5b8a56aeab9cfd", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (m Modules) Owner
  "contract func (m Modules) Owner": {digest: "22a51b5fbe27055c67b4e764b587d665", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Nearest
  "contract func Nearest": {digest: "b2f1c78f051674afed7725d319b9ed35", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func ModuleID
  "contract func ModuleID": {digest: "f20b0de118db6ea0a5636903ee77f3c3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) WantedFunction
  "contract func (p *Program) WantedFunction": {digest: "faad6963801a822bb1d0a9012e1fdf2b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) Overridden
  "contract func (p *Program) Overridden": {digest: "5fb57afd0045a52d0f45ceaada4fa6c6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) Subtypes
  "contract func (p *Program) Subtypes": {digest: "f29b27fa3fc23f4584eaa310b1db67b8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) Implementations
  "contract func (p *Program) Implementations": {digest: "65a6580fd330917eb7f214ace7e33c23", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Gap struct
  "contract type Gap struct": {digest: "3e787a7011c083b17653cf1eeb3a18f5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) Gap
  "contract func (p *Program) Gap": {digest: "c4af16065baad9a2a73ecdfedeb05ddc", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) HasMember
  "contract func (p *Program) HasMember": {digest: "21400130f2420b901298e1470ef312ca", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) IsEnforced
  "contract func (p *Program) IsEnforced": {digest: "b5a761d863cd8e0e88dfe2a0effcb51d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Conversion struct
  "contract type Conversion struct": {digest: "cc2cc28fe87eae849f791d8bd694d710", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) Conversions
  "contract func (p *Program) Conversions": {digest: "2dbb2d87076e5f068f43486b866a6f4e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) DeclaredAnywhere
  "contract func (p *Program) DeclaredAnywhere": {digest: "6acb9715a77b4dde3de9b1f32a56ef98", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) Included
  "contract func (p *Program) Included": {digest: "16f7290a6ff5b748e00af2042e6ac572", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Links struct
  "contract type Links struct": {digest: "ea2497b08f0ff53c1dc6cfa7ce7c2f37", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Missing struct
  "contract type Missing struct": {digest: "65fa65ce7a5e9995f4816ef0faab4805", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Possible Manner
  "contract const Possible Manner": {digest: "6b050206fc34cf3388aeb6b8807ddea9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Constructor
  "contract const Constructor": {digest: "c4512cff97156e311ba1fefd46ca223f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Unbound
  "contract const Unbound": {digest: "dce80c9ec3f96f61f61a59ad2d925811", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Chosen
  "contract const Chosen": {digest: "4cf384b82f37f4497ecc485911a3a1ae", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) Links
  "contract func (p *Program) Links": {digest: "4e909347f4af45190ac436302b8a899c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) Incomplete
  "contract func (p *Program) Incomplete": {digest: "7141d5cf4196e17e0eb341fe95d5c1ae", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) HasLinks
  "contract func (p *Program) HasLinks": {digest: "b801ce28f92219e7286b447a62e1e9ca", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) LinkAll
  "contract func (p *Program) LinkAll": {digest: "6116a123841d0d7d5857552eb0f7fcb0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) ChosenOverload
  "contract func (p *Program) ChosenOverload": {digest: "da1f929a2d7fe15a10251df54b1d1f2a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Source struct
  "contract type Source struct": {digest: "2d787083d54805eae08af277fcb4b694", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Unit struct
  "contract type Unit struct": {digest: "8f486de2109a8b306878649bd6c01639", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (u *Unit) ImportedFile
  "contract func (u *Unit) ImportedFile": {digest: "8c7a00a90d8ed0d797fca751f807af99", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (u *Unit) BuiltWith
  "contract func (u *Unit) BuiltWith": {digest: "352629d971acbd006731e5e91075735e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (u *Unit) UsuallyBuiltWith
  "contract func (u *Unit) UsuallyBuiltWith": {digest: "5963bb8f677d300810d46c541d395beb", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (u *Unit) SharesScope
  "contract func (u *Unit) SharesScope": {digest: "fa5bcbd52ea4ece53896994f1d9d786b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Program struct
  "contract type Program struct": {digest: "389d852723bd498aae745aa35106eed3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) Units
  "contract func (p *Program) Units": {digest: "3893508b350afbe20c87107c28255280", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) Unit
  "contract func (p *Program) Unit": {digest: "54c63c753dfc1e1d4d405a432961ba4f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Symbol struct
  "contract type Symbol struct": {digest: "7a8de79a010e45078a5f7c771aa044b5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Decl struct (2)
  "contract type Decl struct (2)": {digest: "826ac833ac4689ef3b6429481d6b1904", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (d Decl) Facts
  "contract func (d Decl) Facts": {digest: "93649cbc3326b3e045709714680597c2", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (d Decl) Symbol
  "contract func (d Decl) Symbol": {digest: "f01800423bd336bfc975fe86dba3a6c5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (d Decl) Name
  "contract func (d Decl) Name": {digest: "76d40cd2fc9b21122c1b228d93fdbbdf", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (d Decl) NameSpan
  "contract func (d Decl) NameSpan": {digest: "f1707cf191c1566327f418271d33c7bf", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) Declarations
  "contract func (p *Program) Declarations": {digest: "62836a203ac71f8f18fd7ab1421a8ef2", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) IsPassedOn
  "contract func (p *Program) IsPassedOn": {digest: "31a0fdb1a5ca5dd6b32be960d9a40a89", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) Declaration
  "contract func (p *Program) Declaration": {digest: "cdbeed254dbffd80cdd4af966073a8a4", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) Owner
  "contract func (p *Program) Owner": {digest: "2d922ac0575e8d702261af9d50339035", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) QualifiedName
  "contract func (p *Program) QualifiedName": {digest: "669b2c69f3089d47da657f00a17ce09e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) Members
  "contract func (p *Program) Members": {digest: "14886bb037a88f6c733969b133749267", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) Prototypes
  "contract func (p *Program) Prototypes": {digest: "66e3325ef609e89972bd1fda811db689", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) Definitions
  "contract func (p *Program) Definitions": {digest: "e9924fe2d304ad874362598314d994fc", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) MaySpread
  "contract func (p *Program) MaySpread": {digest: "fc84459bfdb854fdb0af773031e655d0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Use struct
  "contract type Use struct": {digest: "36ee536709d31a84bc122261962bc6c7", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (u Use) Ref
  "contract func (u Use) Ref": {digest: "64dc619c302b4f1294b962f7a803850b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (u Use) Span
  "contract func (u Use) Span": {digest: "493ec41831aa81be4be9fa0b5a05a688", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (u Use) From
  "contract func (u Use) From": {digest: "f7628374705c88453de6ffd684731d63", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (u Use) Certain
  "contract func (u Use) Certain": {digest: "9ba08389b8ec0bdc943db4fff7819079", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (u Use) OnBase
  "contract func (u Use) OnBase": {digest: "ecfdc49e76735f7ba92093ca3a787899", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (u Use) Confidence
  "contract func (u Use) Confidence": {digest: "ce60d037c5d61e9f04714bdd593e0493", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func CompareUses
  "contract func CompareUses": {digest: "1f03b9998cfb22209d746ff38deea7e9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) Uses
  "contract func (p *Program) Uses": {digest: "d300ab6030a82c8b74a4e59131de8b77", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Reference struct
  "contract type Reference struct": {digest: "449ab4a99230fca605675ac8e88e90de", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) References
  "contract func (p *Program) References": {digest: "7e444b523d18f7f584b5fe14469a373b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) Former
  "contract func (p *Program) Former": {digest: "67cee88cb8552856912700aed41b982d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Program) ArgumentsForwarded
  "contract func (p *Program) ArgumentsForwarded": {digest: "541dc693bd452542c089deaee2b35ad5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Snapshot) Services
  "contract func (s *Snapshot) Services": {digest: "33d2f06719746840be20cd6c4039f0f8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (e *Edges) Match
  "contract func (e *Edges) Match": {digest: "eab6d3b3b952fcafe6b07ea4cf15bf2f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (e *Edges) MayServe
  "contract func (e *Edges) MayServe": {digest: "83faef62326e8b3546821b8d30e7bb7e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Route) Serves
  "contract func (r *Route) Serves": {digest: "0e1c99fee02a2776d425bf0bdf8f6c42", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Relation struct (2)
  "contract type Relation struct (2)": {digest: "6fb630d368f573fc7d32d10e07defe5d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (e *Edges) Relations
  "contract func (e *Edges) Relations": {digest: "cd375421b0e2fa95660329f7fd9b0601", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Operation struct
  "contract type Operation struct": {digest: "6f00df4b0d60f5f91d6bdbba9ca86897", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func OperationOf
  "contract func OperationOf": {digest: "0cbe45fe2bdd6fad73a26708d1b4a2c5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Route struct
  "contract type Route struct": {digest: "b6399c4f60b9af850150e74d92b6265d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Route) String
  "contract func (r *Route) String": {digest: "54a791286d4769e4adb41ef319938952", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Call struct (2)
  "contract type Call struct (2)": {digest: "e870165320a02ef7333c167712a417bd", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c *Call) String
  "contract func (c *Call) String": {digest: "d0b293e9302fcc4d887e9b8eb2be2d30", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Link struct
  "contract type Link struct": {digest: "42f18e6ecd712ec8a2e0b9b54303f0ba", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c *Call) Use
  "contract func (c *Call) Use": {digest: "5e95983c94695b07d56015195f0950e4", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Page struct
  "contract type Page struct": {digest: "0ed82c3715106305f3264e47d85badce", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Model struct
  "contract type Model struct": {digest: "ce76bcb5d52c6e268f33f808bceeac41", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Edges struct
  "contract type Edges struct": {digest: "ab253168d695847ea9924fd5c22b27a6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (e *Edges) CallsOf
  "contract func (e *Edges) CallsOf": {digest: "20e7889d41d8a89c65b81b2775d51d98", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (e *Edges) CallsAround
  "contract func (e *Edges) CallsAround": {digest: "d3658680fafd52ec5461a732dbaf9ccf", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Snapshot struct
  "contract type Snapshot struct": {digest: "5124d4bb2329d8331f39c27e7656d0f4", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Skip struct
  "contract type Skip struct": {digest: "dfd1164806c1ca90efca7e6c8dbfdea7", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Empty
  "contract func Empty": {digest: "a0f0579b4167880d0f630120681e43de", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Snapshot) Skipped
  "contract func (s *Snapshot) Skipped": {digest: "f4561690ec834d0521783cada7e83cba", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Snapshot) IsSkipped
  "contract func (s *Snapshot) IsSkipped": {digest: "16260b54c1cd28081495eb4812164f5f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Snapshot) Locate
  "contract func (s *Snapshot) Locate": {digest: "fe8013a5eb2f38b2025ad89b3826e847", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Snapshot) BeingTyped
  "contract func (s *Snapshot) BeingTyped": {digest: "22b7ef1dbbe21c6c551e44d11d066cfd", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Snapshot) Offset
  "contract func (s *Snapshot) Offset": {digest: "235505432bb26e5a7d1e481f2d9a2df3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Snapshot) Sources
  "contract func (s *Snapshot) Sources": {digest: "9aa51740d6eb3892994ddeb19811cc48", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Snapshot) Role
  "contract func (s *Snapshot) Role": {digest: "82ef435f621b8e62cebae6c77564763b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Snapshot) Imports
  "contract func (s *Snapshot) Imports": {digest: "6eed403f4b101053769d6bc4225f6050", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Snapshot) Anchor
  "contract func (s *Snapshot) Anchor": {digest: "3ceb15a69f17a61e455eba22427932ef", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Mix
  "contract func Mix": {digest: "9935a5267fb276c93da22aafc04d3f12", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func HashText
  "contract func HashText": {digest: "2035eb3e9e5c683cbba2c928eeaee6c6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (n Node) Hash
  "contract func (n Node) Hash": {digest: "5176e3a20c3d6475f90f53930bf45fdc", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Parser struct
  "contract type Parser struct": {digest: "1d7dab8695e82c33ee2c9d3a349e22ff", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func NewParser
  "contract func NewParser": {digest: "c85ecec53210ac2ee3abe6e437f16897", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Parser) Close
  "contract func (p *Parser) Close": {digest: "875ed5572320e13c5d9c30de372cc344", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Parser) Parse
  "contract func (p *Parser) Parse": {digest: "c0f96de09e1ef7fd3940415fcf28f488", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Parser) Discard
  "contract func (p *Parser) Discard": {digest: "4f0c12ccd0b930ff0fde636a12f44d83", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Tree struct
  "contract type Tree struct": {digest: "19024443b873c172abbd76a5cf0e06f4", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (t *Tree) Root
  "contract func (t *Tree) Root": {digest: "336e0c6a20c57c0800282edda82a7f1d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (t *Tree) None
  "contract func (t *Tree) None": {digest: "57250a4ab296b0ea8dd154404db0ba33", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Node struct
  "contract type Node struct": {digest: "808490867449e214625726634fa37d57", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (n Node) Exists
  "contract func (n Node) Exists": {digest: "ba117a61bdca4d857bc946bd02debe57", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (n Node) Kind
  "contract func (n Node) Kind": {digest: "77cfe8688b6f29b88fd5ef81534254b5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (n Node) Span
  "contract func (n Node) Span": {digest: "389cab518da1aed40b5666cc63e35ce5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (n Node) Text
  "contract func (n Node) Text": {digest: "f7e5fedb76c35934f73f08b3abaf6ae8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (n Node) Children
  "contract func (n Node) Children": {digest: "1af5e9571fa0c06d7040a7a539069c4b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (n Node) All
  "contract func (n Node) All": {digest: "e7d1cd851e3f56a28f87e1d4381d7219", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (n Node) Field
  "contract func (n Node) Field": {digest: "fe319d459120ab1f052062d32237338d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (n Node) Child
  "contract func (n Node) Child": {digest: "d92facb79414468c5ba514fb08f51a56", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (n Node) Find
  "contract func (n Node) Find": {digest: "1b0c8142b7d7787910318e7a650dd508", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (n Node) Has
  "contract func (n Node) Has": {digest: "9b5c4d421ee67da7e04b55d66032d742", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (n Node) Or
  "contract func (n Node) Or": {digest: "01ad5d8bfa42c16616852bb8fd7d18ae", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Batch struct
  "contract type Batch struct": {digest: "98b14335c3b34652ea974821f7d46e6b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Watcher struct
  "contract type Watcher struct": {digest: "d6a016b3008e4bab13b1693c7e03fd26", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Start
  "contract func Start": {digest: "8639c7f3cdd531587b2082deb7fd8d62", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (w *Watcher) Run
  "contract func (w *Watcher) Run": {digest: "ea025a232dfe8c74bebc73ea2535d56f", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Workspace struct
  "contract type Workspace struct": {digest: "958d496ebfb63af741c75f3ae1dde54a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Open
  "contract func Open": {digest: "cad0958b1ba121d59c87dcde55942047", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func IsTooBroad
  "contract func IsTooBroad": {digest: "aeda8f9afd7fa54b3a6c6bff17f6fd15", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (w *Workspace) Close
  "contract func (w *Workspace) Close": {digest: "f25536fc4971b8f601f7376e1df2ebf3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (w *Workspace) SaveCache
  "contract func (w *Workspace) SaveCache": {digest: "31d6bc51fe0912afb9a2b853443bf8ae", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (w *Workspace) Snapshot
  "contract func (w *Workspace) Snapshot": {digest: "8bf12ec0b7a225099a5b9d25639bcb2a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (w *Workspace) Rescan
  "contract func (w *Workspace) Rescan": {digest: "06e09359fd426d09b33e2c788efb31ab", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (w *Workspace) Reread
  "contract func (w *Workspace) Reread": {digest: "ac1cfc484aef53e677f174aa1038435c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (s *Snapshot) With
  "contract func (s *Snapshot) With": {digest: "16836f52e93c554cb8c268be9c768744", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (w *Workspace) HideIgnored
  "contract func (w *Workspace) HideIgnored": {digest: "88877af0feeda5e12266d4af6fada9de", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Configured
  "contract const Configured": {digest: "6fef63dc75fdba030f691c7e1ebf6ed4", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Snapshot) MaySupply
  "contract func (s *Snapshot) MaySupply": {digest: "b2882bbc060ab540ed17f6a0946c0881", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (s *Snapshot) SameText
  "contract func (s *Snapshot) SameText": {digest: "2ed83f066744b27a750ecbbc9c2f684a", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (p *Program) Position
  "contract func (p *Program) Position": {digest: "88b4e021ccfaf4889607c3f93b4c8112", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (p *Program) OutwardReferences
  "contract func (p *Program) OutwardReferences": {digest: "f40635111f6cca6ab140ffbf7225f157", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract const Freshness
  "contract const Freshness": {digest: "c8ebd2d35d42d23f3471957140345fe9", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract const ManyFiles
  "contract const ManyFiles": {digest: "3bbdb2c7050543eff6cff66e241710da", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (w *Workspace) RereadAside
  "contract func (w *Workspace) RereadAside": {digest: "6ee4c2283796802bb9f663bf62fc1b0d", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "78c1ffa66f3c9e872f199e0be2a9a8e1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
