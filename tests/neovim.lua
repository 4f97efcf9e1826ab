-- A session in Neovim: open, edit, see the finding, apply the fix. Prints what it saw, as JSON.
local seen = {}

local function wait_for(what, condition)
  assert(vim.wait(60000, condition, 10), 'never saw ' .. what)
end

-- Doubts are hints, and sound code may have some.
local function findings()
  return vim.diagnostic.get(0, { severity = { min = vim.diagnostic.severity.WARN } })
end

local function fix(title)
  wait_for('a finding', function() return #findings() > 0 end)
  local found = findings()[1]
  local marked = vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})
  table.insert(seen, { found.code, marked[1] })
  vim.api.nvim_win_set_cursor(0, { found.lnum + 1, found.col })
  vim.lsp.buf.code_action({
    filter = function(action) return vim.startswith(action.title, title) end,
    apply = true,
  })
  wait_for('the finding go', function() return #findings() == 0 end)
end

local function open(file)
  vim.cmd.edit(file)
  wait_for('the server', function() return #vim.lsp.get_clients({ bufnr = 0 }) > 0 end)
end

open('Size.java')
vim.cmd('%s/return width/return height/')
fix('Repair')
vim.cmd.write('Repaired.txt')
vim.cmd('%s/return width/return height/')
fix('Suppress')

open('Link.java')
vim.cmd('%s/receiveFrame/recieveFrame/')
fix('Rename')

vim.cmd.wall()
io.stdout:write(vim.json.encode(seen))
