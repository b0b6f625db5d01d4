# Written by lintel design approve.
version: 1
revision: 3

parts:
  # key module
  "key module": {digest: "1feff7f75e340dcb4c6afa6048137ca3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key paths
  "key paths": {digest: "7f83f10629c2f72db7779c3cdee92709", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/finding
  "dependency internal/finding": {digest: "d5299125c8eef303ecd2fd9f92b1c2f8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/userdirs
  "dependency internal/userdirs": {digest: "fdc6323221f18db65f2cc18bcf66b6a1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/yamlfile
  "dependency internal/yamlfile": {digest: "443e22905a0c81e5b59ebdae2730edfe", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/paths
  "dependency internal/paths": {digest: "5b762b68d6befda1ef20c9c110071138", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/confined
  "dependency internal/confined": {digest: "ee0936d06e266e5e5f9ddef0c2e5f9b2", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # dependency internal/lazy
  "dependency internal/lazy": {digest: "39a089862e481597e31459ae66bdaa82", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "25f265fb040367541f905729ecec0f8b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "406b8a8c97588c53af2250c3c8b9a21b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const ProjectFile
  "contract const ProjectFile": {digest: "64b89b89b4da65ed44d6f3725365de78", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Settings struct
  "contract type Settings struct": {digest: "a04153c8f62f1dc20c38ab269edcfb80", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Gate struct
  "contract type Gate struct": {digest: "845d577fd4469ed215fe95b39bfbebd0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Explore
  "contract const Explore": {digest: "113bb77661e5d8ab91efea457c960730", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Require struct
  "contract type Require struct": {digest: "33071cd85be1927cf48f2be8473d39fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Sync struct
  "contract type Sync struct": {digest: "062c688430eadba4e792c222197e301a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Audit struct
  "contract type Audit struct": {digest: "16dd73361257c6dec46eb95cfc96da8c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Claim struct
  "contract type Claim struct": {digest: "2a3d7bdf7fb9a04393bc9e7df49b995c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Agents struct
  "contract type Agents struct": {digest: "dfb857b489d85bcc462508885bf2b1f4", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Limits struct
  "contract type Limits struct": {digest: "f84cbaf958ae4ac045d01cbbd858cc0f", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Profile struct
  "contract type Profile struct": {digest: "5f76a69369782709da67f36f6786525d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Permissions struct
  "contract type Permissions struct": {digest: "f6c0ac22124e23c73aa493f9e03bb879", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Sandbox struct
  "contract type Sandbox struct": {digest: "235dafbc88d71df36f2320261e1787da", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Config struct
  "contract type Config struct": {digest: "fc7639617b1916a9200d01bc7d867892", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c Config) Merged
  "contract func (c Config) Merged": {digest: "fe1c9e88fa00cd49608ccf3de249e14b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Load
  "contract func Load": {digest: "64e64feb1b1d03431c03058a0702fc79", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Services struct
  "contract type Services struct": {digest: "e9ee093f94e25234a19f560b769274ec", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Wrapper struct
  "contract type Wrapper struct": {digest: "272891c1925a3c7b56d4a00c0409c524", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func ServicesIn
  "contract func ServicesIn": {digest: "06034832829b9d92c76b0bdbf434ffe0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Autopilot struct
  "contract type Autopilot struct": {digest: "db6795d81061ffd89601f7c1938cceb6", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Executor struct
  "contract type Executor struct": {digest: "fef807a14774efe07b2ae7c79da53dec", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Local
  "contract const Local": {digest: "8c2e9ddd4184479feed5d7d4ed41a118", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const SSH
  "contract const SSH": {digest: "170521a638181e769c03fa3c1bafaa75", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Docker
  "contract const Docker": {digest: "f8ef1728c8c5a89f3463c5f46fc6554e", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Gateway struct
  "contract type Gateway struct": {digest: "c6818db9e47bc79139391633bf052a24", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func LoadUser
  "contract func LoadUser": {digest: "5608949b484400faed2c70b1be364d3f", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (g Gateway) SecretVariables
  "contract func (g Gateway) SecretVariables": {digest: "56d086ddd1207abd9998e07d21e3e566", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Listener struct
  "contract type Listener struct": {digest: "f69deb29819427e6bb697e5f2b50b2f7", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Channel struct
  "contract type Channel struct": {digest: "247bf4bf0171632a8714964a016b6d61", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (g Gateway) Folders
  "contract func (g Gateway) Folders": {digest: "459e94145173c624eea631c246fd41fb", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Locate
  "contract func Locate": {digest: "126ecfd6c722d43e60cff58a3122f1e7", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Edit
  "contract func Edit": {digest: "60b103b046495eadb3a4cba6da9ca8f8", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Set
  "contract func Set": {digest: "33563fae053eae35c543c0ba956cbf6a", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Duration
  "contract func Duration": {digest: "2f6ac59ebf246338d275942b6a10e920", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract func LoadSound
  "contract func LoadSound": {digest: "07b270a17994d41f28afdf9cb7efccd0", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "bd1ce8fb878b52c77223f28a95eabf7a", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
