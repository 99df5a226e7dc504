-- Joins plain words into one string. Each later filter takes time for every word and space it meets.

collectgarbage("setpause", 400)

local function joined(paragraph)
  local inlines, words, gap = {}, {}, nil
  local function flush()
    if #words > 0 then inlines[#inlines + 1] = pandoc.Str(table.concat(words, " ")) end
    inlines[#inlines + 1], words, gap = gap, {}, nil
  end
  for _, inline in ipairs(paragraph.content) do
    local kind = inline.t
    local word = kind == "Str" and inline.text:match("^[A-Za-z][A-Za-z,.;]*$")
    if word and (gap or #words == 0) then
      words[#words + 1], gap = word, nil
    elseif #words > 0 and not gap and (kind == "Space" or kind == "SoftBreak") then
      gap = inline
    else
      flush()
      inlines[#inlines + 1] = inline
    end
  end
  flush()
  return pandoc.Para(inlines), false
end

function Pandoc(document)
  document.blocks = document.blocks:walk({
    traverse = "topdown",
    Para = joined,
    Table = function(grid) return grid, false end, -- tables.lua measures its words
  })
  return document
end
