# Written by lintel design approve.
version: 1
revision: 3

parts:
  # key module
  "key module": {digest: "85859eb9dbd184d37fd68e3500305398", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key paths
  "key paths": {digest: "d0ff29503058381a15d21d79c1c8fe75", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/paths
  "dependency internal/paths": {digest: "5b762b68d6befda1ef20c9c110071138", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/lazy
  "dependency internal/lazy": {digest: "39a089862e481597e31459ae66bdaa82", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "1070f71c674554ff3f9913d92e10be9b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "ff05e4b37711b0d3d561efcf18d72c6f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Baselines struct
  "contract type Baselines struct": {digest: "23ba64e34d3186414b577587987bfdfc", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Repo) Baselines
  "contract func (r *Repo) Baselines": {digest: "7a314a9cc0717ee706955743fcc4b951", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Repo) Commit
  "contract func (r *Repo) Commit": {digest: "5101d10f638071a598b40c6763cb3aaf", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type StagedFile struct
  "contract type StagedFile struct": {digest: "397d3638301eec770f173fcfde53d3e5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Repo) StagedFiles
  "contract func (r *Repo) StagedFiles": {digest: "b6e714058b249bd731f1c6f3848a796a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Repo) Merging
  "contract func (r *Repo) Merging": {digest: "d337e65fffbb5fe5ee22740c201a7dd7", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Repo) HooksFolder
  "contract func (r *Repo) HooksFolder": {digest: "3cc0c12a56602cc6eda88d59f0048a4b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (o *Objects) Changes
  "contract func (o *Objects) Changes": {digest: "370e91829107009cec15c74a1d195c69", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (o *Objects) Patch
  "contract func (o *Objects) Patch": {digest: "abb2d6be49231bf965568d4356861c83", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (o *Objects) Text
  "contract func (o *Objects) Text": {digest: "a31dd0c9e8c1092a6ed18776eba56181", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (o *Objects) Merge
  "contract func (o *Objects) Merge": {digest: "b32d27d759909a8ed8f0ce53ef253938", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (o *Objects) Replay
  "contract func (o *Objects) Replay": {digest: "d2253aaa44c6cd7c65964dbc7e2c29ce", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Repo) Files
  "contract func (r *Repo) Files": {digest: "0dab00a9b28643ab8ae95e3955ced23f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Repo) IgnoredFolders
  "contract func (r *Repo) IgnoredFolders": {digest: "5fbdb8d00bdee4d3d99a6e1b5f155b8e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Repo) Sparse
  "contract func (r *Repo) Sparse": {digest: "a55750f9c3e7092c95288166af4cbc5e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Entry struct
  "contract type Entry struct": {digest: "e4841e25b5ab5a2ea8b81f0fd2449cde", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Repo) Tree
  "contract func (r *Repo) Tree": {digest: "7b54fbb56a3f6d9942021908d5ec488e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Repo) Staged
  "contract func (r *Repo) Staged": {digest: "5b013d755734a2d0b3db8c150fe39d5f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Repo) Blobs
  "contract func (r *Repo) Blobs": {digest: "d047dce3252311aa3bfb7b36a4c9da88", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Repo struct
  "contract type Repo struct": {digest: "4fd531f65c0be26b4b5e1846c4630cba", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Open
  "contract func Open": {digest: "3966196fbeac6b0f81325fca64aeca07", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func IsHome
  "contract func IsHome": {digest: "0ecef4e60ce560e13dbadd79ccd1b40a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Call struct
  "contract type Call struct": {digest: "54f5539aa20c275ab46cc93f56934967", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Repo) Run
  "contract func (r *Repo) Run": {digest: "c24a9ebf397c8d2a3ec1a85f2c9d4863", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Repo) Do
  "contract func (r *Repo) Do": {digest: "92d4d1f0c1b163836b79c62ab873e567", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Logged struct
  "contract type Logged struct": {digest: "324864134a635ee637eac0fd90886d83", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type LogOptions struct
  "contract type LogOptions struct": {digest: "34822454765402e4e2ea143cc712543d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Repo) Log
  "contract func (r *Repo) Log": {digest: "785693d96a4885d2a3e01f13277a5b42", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Checkout struct
  "contract type Checkout struct": {digest: "4d8db58420a036a415d723ddd12859bf", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Repo) CheckedOut
  "contract func (r *Repo) CheckedOut": {digest: "a6344389b18e6e533f234ad4bcb554c5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Repo) TagsBehind
  "contract func (r *Repo) TagsBehind": {digest: "e836054509fa489edeb3e5871294aa88", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const ModeAbsent
  "contract const ModeAbsent": {digest: "71f25dc1f3c871266cc3606d238803d5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const ModeFile
  "contract const ModeFile": {digest: "aeec64b8a4e9998a838289b3357f55f4", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const ModeExecutable
  "contract const ModeExecutable": {digest: "a5b5c9a39dfdd8d243e8472e1db6c859", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Version struct
  "contract type Version struct": {digest: "97663109a6f698fc8fc6033a1bf6dcd3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (v Version) Plain
  "contract func (v Version) Plain": {digest: "afc45913f74ff586b25a500cc1fa8de3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Change struct
  "contract type Change struct": {digest: "db8e62980f4d24b826af98eb122d52a6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Objects struct
  "contract type Objects struct": {digest: "8cb01b3ac33376b0405de6be7933cb10", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Repo) Objects
  "contract func (r *Repo) Objects": {digest: "e9d3bef93cda8213529c9a2aad18f80a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (o *Objects) Snapshot
  "contract func (o *Objects) Snapshot": {digest: "17b586ec5fd13cce24d234f6a90b8739", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (o *Objects) Amend
  "contract func (o *Objects) Amend": {digest: "c69f5bf28c5764e50985382ef8075116", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (o *Objects) Put
  "contract func (o *Objects) Put": {digest: "8ea6b648bbf8b77a5ffca965cda83ada", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (o *Objects) Versions
  "contract func (o *Objects) Versions": {digest: "ca96a3e053dd2079c5d493a4d8f06382", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (o *Objects) Commit
  "contract func (o *Objects) Commit": {digest: "06a4823a5f9eebfa8b17ad744eae069a", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (o *Objects) SetRef
  "contract func (o *Objects) SetRef": {digest: "24c50d8b84364e070e723f5b644fd7c9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (o *Objects) FastForward
  "contract func (o *Objects) FastForward": {digest: "07c751ba893c5b5de6f321a69daa055f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (o *Objects) Unlock
  "contract func (o *Objects) Unlock": {digest: "dc942a28bfaa92fbcc203111998d117e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (o *Objects) DeleteRef
  "contract func (o *Objects) DeleteRef": {digest: "637f752f60edd29aafc7ef5cca0a76a5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Worktree struct
  "contract type Worktree struct": {digest: "700f3c7127d51b378165dc59d2fb5979", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (o *Objects) Worktree
  "contract func (o *Objects) Worktree": {digest: "94e103b735b1278d946475754e66a322", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (w *Worktree) Capture
  "contract func (w *Worktree) Capture": {digest: "7650e09029f3bae1cc285abc026b68a0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (w *Worktree) Create
  "contract func (w *Worktree) Create": {digest: "50952b8dfed1101a3212c23f633ba677", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (w *Worktree) Checkout
  "contract func (w *Worktree) Checkout": {digest: "f791ffe46c41a7b43819e72f871108a0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (w *Worktree) IgnoredSince
  "contract func (w *Worktree) IgnoredSince": {digest: "77fe35a2d4ad87245d179ed9bcf19ff4", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (w *Worktree) Baseline
  "contract func (w *Worktree) Baseline": {digest: "7828dcf388b5714f12ce0172cae7a01b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (w *Worktree) Remove
  "contract func (w *Worktree) Remove": {digest: "f6f45af98ebf4c26e72e7c21ae5bf81d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (o *Objects) MoveRef
  "contract func (o *Objects) MoveRef": {digest: "e0da3e005c291dbf28f6650bfbe236ed", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (r *Repo) MergeBase
  "contract func (r *Repo) MergeBase": {digest: "558462879de8f4fbec67af9ffd344790", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (o *Objects) FirstCommit
  "contract func (o *Objects) FirstCommit": {digest: "2d75768759e2ddfafb6566a7512e901a", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (o *Objects) File
  "contract func (o *Objects) File": {digest: "1e1ae0540ab72161ef52ca38994ba132", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (r *Repo) Branch
  "contract func (r *Repo) Branch": {digest: "a23dae12fd66ec286f26b4aea035ad3f", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (w *Worktree) Files
  "contract func (w *Worktree) Files": {digest: "3265761a934b13b24576bdb0502ed26b", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (r *Repo) Stands
  "contract func (r *Repo) Stands": {digest: "d5796e84d6d0ecb36fba7e0a6d53b1fe", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func RegisterDriver
  "contract func RegisterDriver": {digest: "70469468854c88ce5fdadf0570156016", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func DriverFor
  "contract func DriverFor": {digest: "5fbad13faa6b7515cfc9da33529ed95f", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (r *Repo) Forced
  "contract func (r *Repo) Forced": {digest: "fcf6fdf0e380310935947ee2738e4851", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Isolate
  "contract func Isolate": {digest: "36abfcfa73d627f5d47119ac3745dae9", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func (r *Repo) Head
  "contract func (r *Repo) Head": {digest: "9eb5d7517c833b19a25adb6a08ab9e0f", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract const Settings
  "contract const Settings": {digest: "5e82193ce2becceaafb096a8f4cf9f2c", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "18cca08db2d59d63a4f34b71ccf3440b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
