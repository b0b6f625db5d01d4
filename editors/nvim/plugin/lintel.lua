if vim.g.loaded_lintel then
  return
end
vim.g.loaded_lintel = true

vim.api.nvim_create_user_command("Lintel", function(call)
  require("lintel.commands").run(call)
end, {
  nargs = "*",
  range = true,
  desc = "Ripple, designs and agent runs",
  complete = function(lead, line, cursor)
    return require("lintel.commands").complete(lead, line:sub(1, cursor))
  end,
})
