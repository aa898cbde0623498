extends: occurrence
message: the disclaimer is missing
level: error
scope: raw
min: 1
token: not investment advice
