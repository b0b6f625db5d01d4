# Written by lintel design approve.
version: 1
revision: 3

parts:
  # key module
  "key module": {digest: "215a9e7390f2b2dccda757c1d0d80367", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key paths
  "key paths": {digest: "7a9b8e8728136aa7167e08e48227cba6", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # key depends_on
  "key depends_on": {digest: "7f9eca10ee0720ff09ed3ef8aa18fd71", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency analysis
  "dependency analysis": {digest: "f44e85c4b8ea2addc796f8beab6600e8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/finding
  "dependency internal/finding": {digest: "d5299125c8eef303ecd2fd9f92b1c2f8", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/plain
  "dependency internal/plain": {digest: "84735513c9d84ba94ef6925a6aa8f6a3", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/source
  "dependency internal/source": {digest: "3b218fb9491e06d1b19c6746afc87589", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # dependency internal/parallel
  "dependency internal/parallel": {digest: "9395058cf03a6434ed1af417974c9b75", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/paths
  "dependency internal/paths": {digest: "5b762b68d6befda1ef20c9c110071138", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # dependency internal/lazy
  "dependency internal/lazy": {digest: "39a089862e481597e31459ae66bdaa82", by: "Lintel maintainers", at: "2027-01-02T14:36:05Z"}

  # key code
  "key code": {digest: "d984c9b6b8cca78e6fe7969a9c273963", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # title
  "title": {digest: "989897f7e5c2574ddefdd0fbcfcf9c5d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # responsibility
  "responsibility": {digest: "a76b51672c72ed3aff712bf5ffeeda07", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract
  "contract": {digest: "207eba8f00742ec9a41f8c85d69680fa", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Kind string
  "contract type Kind string": {digest: "f76f17d7872133f3c22a5840908f38fd", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Added Kind
  "contract const Added Kind": {digest: "f326a4f8f5c52f78996f44a0c2b5b103", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Removed Kind
  "contract const Removed Kind": {digest: "68942504f39fc5d3ed4dcf1ee0d382ab", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Renamed Kind
  "contract const Renamed Kind": {digest: "7fd3e685b6806c583e13013af28ed249", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Signature Kind
  "contract const Signature Kind": {digest: "87b5c30d7340664522c2531272d764a0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Body Kind
  "contract const Body Kind": {digest: "42d0f920250e36c20a27f097c0753a52", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract const Assumed Kind
  "contract const Assumed Kind": {digest: "bb80d473979e72f16ec361398b13faad", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Baseline struct
  "contract type Baseline struct": {digest: "577cfc7e2b735f0433be99de201c6618", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Diff struct
  "contract type Diff struct": {digest: "d856115affc8de55fa8eb9e19b96b573", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (b *Baseline) Compare
  "contract func (b *Baseline) Compare": {digest: "42cdd18f3796a11587ba012fc796aeb7", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (d *Diff) Files
  "contract func (d *Diff) Files": {digest: "76c24a3a0ecec4461414af730fcf9e27", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (d *Diff) Skipped
  "contract func (d *Diff) Skipped": {digest: "5fc6129693dcde90cdfc1475bcf4a3f0", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Findings
  "contract func Findings": {digest: "8407159037f9a4f55acb94899f6a0405", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Report) Markdown
  "contract func (r *Report) Markdown": {digest: "027b2e2d425f14fa544a8b97bb294320", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Report) Summary
  "contract func (r *Report) Summary": {digest: "a61b8f6e097182d6d18ffc921916de5c", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (c Change) Describe
  "contract func (c Change) Describe": {digest: "9bac316a5cd0567565468f685f4c70de", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (u Use) Describe
  "contract func (u Use) Describe": {digest: "27c037be48756f1d8ebf0d951a75bfb7", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func DescribePath
  "contract func DescribePath": {digest: "e33c48e6610b4079bafc7d798c843d56", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Report struct
  "contract type Report struct": {digest: "30108920c6ed65a05a3fbee29dc065d3", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Change struct
  "contract type Change struct": {digest: "cf1732e19139dc3b69796b61ba93cc7e", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Use struct
  "contract type Use struct": {digest: "47291c0d7879febe6b22cee97ad85fa4", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Hop struct
  "contract type Hop struct": {digest: "74858171c24a01b12a3ee72ed04748e9", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract type Test struct
  "contract type Test struct": {digest: "bfa01c12873d098e123a2af3ea67eabf", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (r *Report) Empty
  "contract func (r *Report) Empty": {digest: "9d5295214474c58e616460ec1dc5c846", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Assume
  "contract func Assume": {digest: "b8015b05032bede4fd53da0cc2588494", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func Symbols
  "contract func Symbols": {digest: "73444c10a5ba7b02543ec7e20502fd1d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (d *Diff) Report
  "contract func (d *Diff) Report": {digest: "af701bf0f68301fe11928f9b7e63db72", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func UsesOf
  "contract func UsesOf": {digest: "2ccb5abd530b784da2cd62137101c05d", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # contract func (d *Diff) ReportNearest
  "contract func (d *Diff) ReportNearest": {digest: "1d621496f9ef967bfbb6d9101b54014c", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract type Usage struct
  "contract type Usage struct": {digest: "9a88fd4c3b7c7aa8bdef16696306c5e6", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract func UsageOf
  "contract func UsageOf": {digest: "ed2b691c97d7e46d6116a61382babd65", by: "Lintel maintainers", at: "2027-01-02T12:19:53Z"}

  # contract ending
  "contract ending": {digest: "f1b901847390b0ed7e374e7c1e464ec1", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

  # acceptance
  "acceptance": {digest: "3a4f891023580779654275856593cdd7", by: "Lintel maintainers", at: "2027-01-02T09:27:19Z"}

generated_from:
