# Written by lintel design approve.
version: 1
revision: 2

parts:
  # key module
  "key module": {digest: "11292a91e346d5c77e504beeb6a2e84b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key paths
  "key paths": {digest: "f5ceee12b7c2ff051f3aaa2a21e87218", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "cc7f49dbbdfa470c0fa250736824a9ba", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "977dd3fb0bd83d731d95c3f209ca33b7", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Detach
  "contract func Detach": {digest: "ce8af384f6ddda9937d640df24a84cc8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Command struct
  "contract type Command struct": {digest: "4bdf928af092070b93a2e7deb5a1e457", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Process struct
  "contract type Process struct": {digest: "551a023f8c75034622260938f9add7eb", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Start
  "contract func Start": {digest: "4c561d1ac17283eebc491b9d0591916a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Process) Wait
  "contract func (p *Process) Wait": {digest: "ac507d92465f57ba3f58c559249754e5", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (p *Process) Stop
  "contract func (p *Process) Stop": {digest: "2e5b3bfee7541503d6b405a38dd405eb", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Run
  "contract func Run": {digest: "f62db7a688985608f258ed8fda9e73a8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Tail struct
  "contract type Tail struct": {digest: "9bcf0d31423e6fbb11e2adf0e2ffc80b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (t *Tail) String
  "contract func (t *Tail) String": {digest: "bb619b5bc2458082b6d21052bfc4fc1f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func GiveWay
  "contract func GiveWay": {digest: "8e597c821eaf5f21cdff7d7e806f0bac", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func GiveWayOnThread
  "contract func GiveWayOnThread": {digest: "7423f2e43ee27bbc95e8702fbf3d7ad0", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func ThreadGivesWay
  "contract func ThreadGivesWay": {digest: "8135e1ab9ce42c54bae92c511d8dc6a8", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "fc3fc04d532254448909ca02b5ab318f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
