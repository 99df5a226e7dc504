-- Quarto chooses words such as "Figure" before it calls labreport. When a byte-order mark has
-- hidden `lang:` from it, this gives its filters the words of the report's language instead.

function Meta(meta)
  local globals = load("return _G")()
  local chosen, words = globals.param, {}
  for name, text in pairs(meta["labreport-words"]) do
    words[name] = pandoc.utils.stringify(text)
    local kind = name:match("^crossref%-(.*)%-title$")
    if kind then words["crossref-" .. kind .. "-prefix"] = words[name] end
  end
  globals.param = function(name, default)
    return name == "language" and words or words[name] or chosen(name, default)
  end
end
