# The browser way, for those who prefer Compose to the launcher. It prints the link.
#
#   FOLDER=~/Documents OWNER=$(id -u):$(id -g) docker compose -f packaging/compose.yaml up --build cpu
#
# With an NVIDIA GPU, name gpu in place of cpu. For one from before 2018, also set TORCH=cu126.
name: wordspread
services:
  cpu: &wordspread
    profiles: [cpu]
    build: { context: .., args: { TORCH: cpu } }
    image: localhost/wordspread
    user: ${OWNER:-1000:1000}
    ports: ["127.0.0.1:6080:6080"]
    environment:
      WORDSPREAD_LISTEN: 0.0.0.0
      WORDSPREAD_LANGUAGE:
      LANGUAGE: ${LANG:-en}
      QT_SCALE_FACTOR:
      HF_TOKEN:
    volumes:
      - type: bind
        source: ${FOLDER:?Set FOLDER to the folder with your text}
        target: /data
      - models:/models
      - settings:/home/wordspread
    cap_drop: [ALL]
    security_opt: [no-new-privileges]
    shm_size: 1g
    stop_grace_period: 60s
  gpu:
    <<: *wordspread
    profiles: [gpu]
    build: { context: .., args: { TORCH: "${TORCH:-cu130}" } }
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, count: all, capabilities: [gpu] }]
volumes:
  models:
  settings:
