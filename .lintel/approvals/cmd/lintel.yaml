# Written by lintel design approve.
version: 1
revision: 3

parts:
  # key module
  "key module": {digest: "9378d673dd7116d8125c7a735eaebada", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key paths
  "key paths": {digest: "ef486f71007c5b04422fa88a2ee0a8ad", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency agents
  "dependency agents": {digest: "8c70b25cbbbe8e7935bbc70516181551", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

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

  # dependency internal/project
  "dependency internal/project": {digest: "90d557c13c2f6c79c1e720052fea93b2", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/source
  "dependency internal/source": {digest: "3b218fb9491e06d1b19c6746afc87589", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/yamlfile
  "dependency internal/yamlfile": {digest: "443e22905a0c81e5b59ebdae2730edfe", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency lsp
  "dependency lsp": {digest: "cb44fdc6e9842df48df6906a4f57c211", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency ripple
  "dependency ripple": {digest: "591b66b11758731f2d661ed864bab0ee", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/confined
  "dependency internal/confined": {digest: "ee0936d06e266e5e5f9ddef0c2e5f9b2", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/inrun
  "dependency internal/inrun": {digest: "e16b1a405785b512cb96050b971d56e0", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/proc
  "dependency internal/proc": {digest: "cb8aa94668a5c2101f8515286ab79892", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # dependency internal/parallel
  "dependency internal/parallel": {digest: "9395058cf03a6434ed1af417974c9b75", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "f66571e8587799992cdd97e0b7a768b9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "44348871ff8a71344d653f7e83602f35", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "fd3b1bc47765aedc1afffc6953690644", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "bd02fc4bbe38bcacb4d7e074a4d2f6d2", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
