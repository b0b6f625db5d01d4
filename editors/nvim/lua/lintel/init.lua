-- Attaches Lintel's language server beside any others. All logic is the server's.
local M = {}

---@class lintel.Options
---@field cmd? string[] Starts the server. Default: `{ "lintel", "lsp" }`.
---@field base? string Measure every change from the merge base with this git ref.

-- Markdown and YAML are for designs, the project graph and settings.
local filetypes = {
  "go",
  "gomod",
  "gowork",
  "python",
  "javascript",
  "javascriptreact",
  "typescript",
  "typescriptreact",
  "markdown",
  "yaml",
}

---Attaches only inside a project, so that a stray note or a library's source is not indexed.
---@param buffer integer
---@param attach fun(root: string)
local function find_root(buffer, attach)
  local root = vim.fs.root(buffer, ".git") or vim.fs.root(buffer, ".lintel")
  if root and root ~= vim.uv.os_homedir() and vim.bo[buffer].buftype == "" then
    attach(root)
  end
end

---Opens reports and designs in a split, so that the code they are about stays in view.
---@param _ lsp.ResponseError?
---@param params lsp.ShowDocumentParams
---@return lsp.ShowDocumentResult
local function show_document(_, params)
  local buffer = vim.uri_to_bufnr(params.uri)
  local window = vim.fn.bufwinid(buffer)
  if window == -1 then
    vim.cmd.sbuffer(buffer)
  else
    vim.api.nvim_set_current_win(window)
  end
  vim.bo[buffer].buflisted = true
  vim.cmd.checktime(buffer) -- each impact report replaces the last
  return { success = true }
end

---@param options? lintel.Options
function M.setup(options)
  options = options or {}
  if vim.fn.has("nvim-0.11") == 0 then
    vim.notify("Lintel needs Neovim 0.11 or later", vim.log.levels.ERROR)
    return
  end
  vim.validate("cmd", options.cmd, "table", true)
  vim.validate("base", options.base, "string", true)
  local cmd = options.cmd or { "lintel", "lsp" }
  if vim.fn.executable(cmd[1]) == 0 then
    vim.notify(("Lintel cannot run %q: put it on your PATH, or give setup() a cmd"):format(cmd[1]), vim.log.levels.WARN)
    return
  end
  vim.lsp.config("lintel", {
    cmd = cmd,
    filetypes = filetypes,
    root_dir = find_root,
    init_options = options.base and { base = options.base },
    -- Most servers count in UTF-16, and Neovim warns of a buffer whose servers differ.
    capabilities = { general = { positionEncodings = { "utf-16" } } },
    handlers = { ["window/showDocument"] = show_document },
  })
  vim.lsp.enable("lintel")
end

return M
