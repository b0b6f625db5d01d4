# Written by lintel design approve.
version: 1
revision: 2

parts:
  # key module
  "key module": {digest: "57772eff7123dba0fcf482c50fe84276", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key paths
  "key paths": {digest: "520c457e1670648b3fa3904bf836e9b6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency agents
  "dependency agents": {digest: "8c70b25cbbbe8e7935bbc70516181551", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency analysis
  "dependency analysis": {digest: "f44e85c4b8ea2addc796f8beab6600e8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency designdocs
  "dependency designdocs": {digest: "4c4cf6894f36c7ea66717f0eb927544d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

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

  # dependency ripple
  "dependency ripple": {digest: "591b66b11758731f2d661ed864bab0ee", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/paths
  "dependency internal/paths": {digest: "5b762b68d6befda1ef20c9c110071138", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "33628c49a78d7342e2b38e9abdca1dbd", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "b9d98aa871aa1a56765f4f997fc93b54", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c *Client) Open
  "contract func (c *Client) Open": {digest: "37fb4c4c175522a5a11faf867beeb5f1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c *Client) Close
  "contract func (c *Client) Close": {digest: "0c3c0ae09931f73709278a3c27e75605", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c *Client) SetText
  "contract func (c *Client) SetText": {digest: "a3dca3588f9485b4b79f8eb09ea68492", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c *Client) Replace
  "contract func (c *Client) Replace": {digest: "8da26e9fd1457f0390fad0dda4dbae27", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Options struct
  "contract type Options struct": {digest: "b6885a3a42b5a78c23448e32f05a630a", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Client struct
  "contract type Client struct": {digest: "b0c8dd639420d61b740d68e03b56b5b0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Start
  "contract func Start": {digest: "131ec026988269b73104dedfcabe60a0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c *Client) Shutdown
  "contract func (c *Client) Shutdown": {digest: "cc8634ae9862b09ae7a4af6a9be77294", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c *Client) File
  "contract func (c *Client) File": {digest: "078f6334cf76b52039858170f74e1dfc", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Heard struct
  "contract type Heard struct": {digest: "718dd7eb83aa277fa1db53dd8867404a", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (c *Client) Heard
  "contract func (c *Client) Heard": {digest: "16396d9653d448f5bc44a7d700cff3c4", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c *Client) Await
  "contract func (c *Client) Await": {digest: "1acb94f1373e2c94b0ac58ad87f2fb85", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c *Client) Settle
  "contract func (c *Client) Settle": {digest: "4421df55d9b7b9fc57d912b27a569579", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c *Client) SettleTyping
  "contract func (c *Client) SettleTyping": {digest: "b875d224033d17d9a5a686e608248d20", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c *Client) Actions
  "contract func (c *Client) Actions": {digest: "c84e3900e66771d2e1120d79b71497dc", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract var ErrNoShutdown
  "contract var ErrNoShutdown": {digest: "7e9f5f9d114e701fe62b3ef793719949", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Serve
  "contract func Serve": {digest: "5f11048eff4f433fb8015d38f027ce0d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Offered
  "contract func Offered": {digest: "36e15efcd9fae3dc42937fe3fe0ba3e3", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Arguments struct
  "contract type Arguments struct": {digest: "67cf1cd1192d6a7c17222f096f1085b1", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (c *Client) URI
  "contract func (c *Client) URI": {digest: "5ad1c7554f40f06ad1245fbb0ade9564", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const ShowImpact
  "contract const ShowImpact": {digest: "4f224ba3e31edf3d6f45304cbcec7e21", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const ShowMap
  "contract const ShowMap": {digest: "5bfa119a190fb86b41f9b60335111cad", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const AnswerRun
  "contract const AnswerRun": {digest: "09ce0daf4f52173b253aea2df6495ce4", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const CancelRun
  "contract const CancelRun": {digest: "742ca65da5d0fa8ae5d7d8c62ef8c914", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const DiscardRun
  "contract const DiscardRun": {digest: "3cd1721f9243d747126ecf4374df0b22", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const ShowRunLog
  "contract const ShowRunLog": {digest: "3373df37134d743b3cace708768ae425", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const ShowTranscript
  "contract const ShowTranscript": {digest: "0b0f21cff2ed40a684c3cac1baeb377c", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const ShowRunDiff
  "contract const ShowRunDiff": {digest: "db840a9f089e04211d41e99ce114ff4c", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const ApplyRun
  "contract const ApplyRun": {digest: "20d5878b9cf8a78c05865b3da19a5396", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const CreateDesign
  "contract const CreateDesign": {digest: "e8c9248033b5b30db8f363a582173ceb", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const AmendDesign
  "contract const AmendDesign": {digest: "d155d63ea61a1b23da852056a9f7dda1", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const OpenDesign
  "contract const OpenDesign": {digest: "a80fa4d8e773ba5cee7caba87701f102", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const ApproveDesign
  "contract const ApproveDesign": {digest: "83e5ae7dbdc9553cbe30e1f41c57b382", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const ShowAutopilot
  "contract const ShowAutopilot": {digest: "3498da6bbad2ddb22c24684185d5071d", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const OpenPlan
  "contract const OpenPlan": {digest: "b98fa7f2e442253865d0b8ecd8005a42", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const AnswerAutopilot
  "contract const AnswerAutopilot": {digest: "d436f24efec1f8db3fe564d74f1e22f4", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const PauseAutopilot
  "contract const PauseAutopilot": {digest: "00c6d8336039489b025c3a0467049797", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const AnalyseImpact
  "contract const AnalyseImpact": {digest: "6810a5c285dff526e0557f019265ab65", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Plan
  "contract const Plan": {digest: "1b7ae4019985e3c5f375ffed3992d401", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const GenerateModule
  "contract const GenerateModule": {digest: "5daae5b10e1f38264b84f7a9fc08ab1d", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const GenerateAll
  "contract const GenerateAll": {digest: "30a27d9e1313fa9f51cff9bc2ad37005", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const GenerateStale
  "contract const GenerateStale": {digest: "dd09aa018004156b7bd1d8ca16b7948f", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const RequestChange
  "contract const RequestChange": {digest: "17748a066a1856bb9b9c469ff123e14c", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const Fix
  "contract const Fix": {digest: "7b2c24c2fc360f749503dc6de2681725", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const ResumeRun
  "contract const ResumeRun": {digest: "8a21a8e5e03b26cd1ada44704457d3c0", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const SetUpAutopilot
  "contract const SetUpAutopilot": {digest: "fa661f911bfefae65b449bd0d4822b84", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const AdoptAutopilot
  "contract const AdoptAutopilot": {digest: "1ef28eefe83b93eca9e604fc109e298b", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const StartAutopilot
  "contract const StartAutopilot": {digest: "cab8881137c107c9c59ab6d8e72a998f", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const RunTask
  "contract const RunTask": {digest: "386e29d629219235d38ca44f610ba798", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (c *Client) Call
  "contract func (c *Client) Call": {digest: "2d688263b15be74016061208c9029850", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (c *Client) Execute
  "contract func (c *Client) Execute": {digest: "4fec97deb7a1aba7a14e33914d2ac1ba", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const MethodSettle
  "contract const MethodSettle": {digest: "3cddc8583af5c3c5a675385ad8ddd25e", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func Negotiate
  "contract func Negotiate": {digest: "cfe345cc95dc7743c12ea9e5149fb5cc", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Encoding struct
  "contract type Encoding struct": {digest: "fa8a5b434f77db988e37e281602878ec", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func (e Encoding) Position
  "contract func (e Encoding) Position": {digest: "9d1d0c9975c61b83554d44f760b7d9cd", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const MethodStatus
  "contract const MethodStatus": {digest: "d50acb2d3ba654e60083c42ee62893d7", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const MethodRipple
  "contract const MethodRipple": {digest: "74f156b9a6395fb7b9216dd7352c091b", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const MethodModules
  "contract const MethodModules": {digest: "28634671d242da7cf5b8772585dbe6c0", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const MethodRuns
  "contract const MethodRuns": {digest: "cee5398a51596bc5e301920fdf057e56", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const MethodBoard
  "contract const MethodBoard": {digest: "22038817eb42b15d3515d142c686d5b9", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const MethodMap
  "contract const MethodMap": {digest: "7b8459a3ee9526bb3c1c1547ce881198", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const MethodRunLog
  "contract const MethodRunLog": {digest: "7315863737f9bfd08f905dd754ad20af", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract const MethodRunFiles
  "contract const MethodRunFiles": {digest: "5e5c067d16b80a7ea060a98526337dba", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "4ea35e5a80e7d98631c44d375c8cd95b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
