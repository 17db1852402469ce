#!/bin/bash
# The soak's agent. It speaks claude's stream-json, and does what the SOAK(...) line of its ticket says.
# SOAK_AGENT is "steady", "faulty" for errors from the model, or "breaking" for work that fails `verify`.
shopt -s nullglob

say() {
  printf '{"type":"assistant","message":{"content":[{"type":"text","text":"%s"}]}}\n' "$1"
}

# Each edit is a new file, announced once it is written, so the soak knows what must not be lost.
edit() {
  local name="edit-$id-$SRANDOM"
  echo "$name" >"$name" && say "EDITED $name"
}

fail_half_the_time() {
  local roll=$((RANDOM % 6))
  ((roll < 3)) || return
  say "MODEL FAULT"
  case $roll in
    0) exit 1 ;;
    1)
      printf '{"type":"result","subtype":"success","is_error":true,"api_error_status":%d,"result":"API Error"}\n' "$api_status"
      exit 1
      ;;
    2)
      printf '{"type":"result","subty'
      exit 0
      ;;
  esac
}

IFS= read -r message
# A later turn of a session is not given the ticket again.
[[ $message =~ SOAK\(([^\)]+)\) ]] && echo "${BASH_REMATCH[1]}" >~/ticket
read -r id behaviour pause_seconds api_status <~/ticket
earlier_edits=("edit-$id-"*)

echo '{"type":"system","subtype":"init","session_id":"soak"}'
edit
sleep "$pause_seconds"
[[ $SOAK_AGENT == faulty ]] && fail_half_the_time

# Resolves a conflict by keeping both sides.
grep -q '^[<=>]\{7\}' shared.txt && sed -i '/^[<=>|]\{7\}/d' shared.txt
[[ -e OFFSHOOT-CONFLICTS.md ]] && rm OFFSHOOT-CONFLICTS.md

# Mends what an earlier turn or a person broke.
[[ -e broken-$id ]] && rm "broken-$id"
[[ $SOAK_AGENT == breaking ]] && echo "$id" >"broken-$id"

case $behaviour in
  conflict) grep -qx "$id" shared.txt || echo "$id" >>shared.txt ;;
  fail-once) ((${#earlier_edits[@]})) || echo "$id" >"broken-$id" ;;
  # Each half passes alone. Together they fail, until an agent is shown that failure.
  pair-a | pair-b)
    echo "$id" >"$behaviour"
    [[ $message == *"the pair clashes"* ]] && echo fixed >pair-fixed
    ;;
esac

edit
echo '{"type":"result","subtype":"success","is_error":false,"terminal_reason":"completed","num_turns":1,"result":"Done.","session_id":"soak","total_cost_usd":0}'
