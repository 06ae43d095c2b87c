-- Uses the server as a person would, through Neovim's own client and commands. It prints each result as a line of JSON.
local function report(id, value)
  io.stdout:write(vim.json.encode({ id = id, value = value }), '\n')
end

local function await(what, get)
  local value
  assert(vim.wait(60000, function()
    value = get()
    return value ~= nil and value ~= false
  end, 20), 'gave up waiting for ' .. what)
  return value
end

local function text(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer or 0, 0, -1, false), '\n')
end

local function go_to(pattern)
  vim.api.nvim_win_set_cursor(0, { 1, 0 })
  assert(vim.fn.search(pattern, 'c') > 0, 'no ' .. pattern)
end

local function errors(buffer)
  return vim.diagnostic.get(buffer, { severity = vim.diagnostic.severity.ERROR })
end

vim.cmd('filetype on')
dofile('init.lua')
vim.cmd.edit('shaders/main.wesl')
local main, window = vim.api.nvim_get_current_buf(), vim.api.nvim_get_current_win()
local client = await('the server', function() return vim.lsp.get_clients({ bufnr = main })[1] end)

local found = await('diagnostics', function() return errors(main)[1] end)
report('diagnostics', found.code .. ' ' .. vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})[1])

go_to('lamq')
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title:find('Change') end })
await('the fix', function() return #errors(main) == 0 end)
report('quick fix', text():match('shade%(%w+%)'))

go_to('shade(lamp')
vim.lsp.buf.hover()
local popup = await('hover', function() return vim.b[main].lsp_floating_preview end)
report('hover', text(vim.api.nvim_win_get_buf(popup)))
vim.api.nvim_win_close(popup, true)

go_to('lamp\\.\\zspower')
local position = vim.lsp.util.make_position_params(window, client.offset_encoding)
local completions = client:request_sync('textDocument/completion', position, 60000, main).result.items
report('completion', table.concat(vim.tbl_map(function(item) return item.label end, completions), ' '))

vim.lsp.buf.rename('watts')
await('the rename', function() return text(main):find('watts') end)
local light = vim.fn.bufnr('light.wesl')
report('rename', text(main):match('lamp%.%w+') .. ' ' .. select(2, text(light):gsub('watts', '')))

go_to('shade(lamp')
vim.lsp.buf.definition()
await('the definition', function() return vim.api.nvim_get_current_buf() ~= main end)
report('definition', vim.fn.expand('%:t') .. ' ' .. vim.fn.line('.') .. ' ' .. vim.fn.expand('<cword>'))

await('the second file', function() return vim.lsp.get_clients({ bufnr = light })[1] end)
vim.lsp.buf.format({ timeout_ms = 60000 })
report('formatting', text(light))

go_to('fn \\zsshade')
vim.cmd('normal! iun')
-- The rename reaches the server one file at a time, so an error about the member may still be showing.
local broken = await('the importer', function()
  local first = errors(main)[1]
  return first and first.code ~= 'unknown-member' and first
end)
report('unsaved text', broken.code)

client:stop()
await('the exit', function() return client:is_stopped() end)
