extends: existence
message: "'%s' hedges"
level: warning
ignorecase: true
tokens: [might, perhaps, possibly, arguably, it seems]
