# Written by lintel design approve.
version: 1
revision: 1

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
  "contract type Options struct": {digest: "3cb3ce3ca954e8961dde2cb6904d2e25", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Client struct
  "contract type Client struct": {digest: "b0c8dd639420d61b740d68e03b56b5b0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Start
  "contract func Start": {digest: "131ec026988269b73104dedfcabe60a0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c *Client) Shutdown
  "contract func (c *Client) Shutdown": {digest: "cc8634ae9862b09ae7a4af6a9be77294", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c *Client) File
  "contract func (c *Client) File": {digest: "078f6334cf76b52039858170f74e1dfc", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Heard struct
  "contract type Heard struct": {digest: "8aba33efb895ed96cd9658d703274399", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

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

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "4ea35e5a80e7d98631c44d375c8cd95b", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
