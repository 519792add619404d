# demeanor serve --config config.yaml
# Every key is optional; docs/configuration.md lists them all.

upstreams:                  # the first whose `models` match serves the request
  # claude:                 # through litellm
  #   provider: anthropic
  #   api_key: "${ANTHROPIC_API_KEY}"
  #   models: ["claude-*"]
  default:                  # relayed; with no api_key, the client's own is passed on
    base_url: https://api.openai.com/v1

store: demeanor.db          # relative paths start at this file

personas:
  default: support          # or companion, rival, kiosk, tutor, listener
  # paths: [./my-personas]

sessions:
  idle_days: 30

# tenants:                  # then everything but the health checks needs a key
#   acme:
#     keys: ["${ACME_KEY}"]
#     personas: [support, rival]
