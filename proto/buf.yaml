version: v2
lint:
  use:
    - STANDARD
    - COMMENTS
  except:
    - SERVICE_SUFFIX # Calls read as Game.Play.
breaking:
  use:
    - FILE
