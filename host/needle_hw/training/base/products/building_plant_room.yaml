version: 1
schemas:
  - name: bms_boiler_flow
    description: Sets the boiler flow temperature.
    parameters:
      type: object
      properties:
        celsius: {type: integer, minimum: 30, maximum: 85}
      required: [celsius]
  - name: bms_trim_setpoint
    description: Offsets a floor's setpoint.
    parameters:
      type: object
      properties:
        floor: {type: string, enum: [basement, ground, mezzanine, penthouse, all]}
        delta: {type: number, minimum: -5, maximum: 5}
      required: [floor, delta]
  - name: bms_pump_start
    parameters:
      type: object
      properties:
        pump: {type: string, enum: [duty, standby, booster, sump]}
      required: [pump]
  - name: bms_pump_stop
    parameters:
      type: object
      properties:
        pump: {type: string, enum: [duty, standby, booster, sump]}
      required: [pump]
  - name: bms_pump_status
    description: Returns run state and faults.
    parameters:
      type: object
      properties:
        pump: {type: string, enum: [duty, standby, booster, sump]}
      required: [pump]
  - name: bms_valve
    description: Opens or closes (isolates) a motorised valve.
    parameters:
      type: object
      properties:
        valve: {type: string, enum: [mains, bypass, gas, chilled_water]}
        open: {type: boolean}
      required: [valve, open]
  - name: bms_damper
    description: Fresh-air damper position.
    parameters:
      type: object
      properties:
        percent: {type: integer, minimum: 0, maximum: 100}
      required: [percent]
  - name: bms_occupancy_start
    description: When the building is brought to comfort.
    parameters:
      type: object
      properties:
        time: {type: string, format: time}
        days: {type: array, items: {type: string, enum: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}, minItems: 1, maxItems: 8, uniqueItems: true}
      required: [time]
  - name: bms_extend_hours
    description: Out-of-hours extension.
    parameters:
      type: object
      properties:
        duration: {type: string, format: duration}
      required: [duration]
  - name: bms_holiday_until
    description: Frost protection only.
    parameters:
      type: object
      properties:
        until: {type: string, format: date}
      required: [until]
  - name: bms_meter_read
    parameters:
      type: object
      properties:
        meter: {type: string, enum: [gas, electricity, water, heat]}
      required: [meter]
  - name: bms_alarm_ack
    description: Acknowledges an alarm.
    parameters:
      type: object
      properties:
        alarm_no: {type: integer, minimum: 1, maximum: 200}
      required: [alarm_no]
  - name: bms_alarm_list
    parameters: {type: object, properties: {}}
  - name: bms_work_order
    description: Raises a ticket.
    parameters:
      type: object
      properties:
        ticket:
          type: object
          properties:
            summary: {type: string, minLength: 1, maxLength: 100}
            urgency: {type: string, enum: [routine, urgent, emergency]}
          required: [summary]
      required: [ticket]
values:
  celsius:
    suffixes: [' degrees', '']
  floor:
    aliases: {ground: [lobby], penthouse: [top floor], all: [whole building]}
    outside: [car park, annex, roof]
  delta:
    suffixes: [' degrees', '']
  pump:
    aliases: {duty: [lead], standby: [backup]}
    outside: [fuel, fire, fountain]
  valve:
    aliases: {mains: [incoming]}
    outside: [steam, oxygen, radiator]
  percent:
    suffixes: ['%', ' percent']
  days:
    outside: [christmas, bank holidays, half term]
  meter:
    aliases: {electricity: [power, electric]}
    outside: [parking, solar, oil]
  alarm_no:
    suffixes: ['']
  ticket.summary:
    samples:
      - (leaking|noisy|seized|corroded) (flange|actuator|bearing|strainer)
      - "{@task}"
      - replace the (belt|filter|gasket)
  ticket.urgency:
    outside: [cosmetic, optional, annual]
tools:
  bms_boiler_flow:
    - say:
        - boiler {celsius}
        - (set|put|turn) the (boiler|flow) (to|at) {celsius}
        - run the boiler at {celsius}
        - (crank|wind|take) the flow temp up to {celsius}
        - (ease|drop|back) the boiler down to {celsius}
        - i want {celsius} on the flow
        - flow temperature {celsius}
        - make the primary circuit {celsius}
        - change the boiler temperature
        - rads are lukewarm so send the water out at {celsius}
        - "{celsius} leaving the kettles"
        - can the furnace loop do {celsius}
  bms_trim_setpoint:
    - say:
        - make the {floor} {delta} (warmer|cooler|colder|hotter)
        - "{floor} (up|down) {delta}"
        - (turn|nudge|knock) the {floor} (up|down) [by] {delta}
        - (warm|cool) the {floor} by {delta}
        - "{delta} (warmer|cooler) (in|on) the {floor}"
        - i need the {floor} {delta} (higher|lower)
        - (raise|lower) the {floor} setpoint by {delta}
        - make the {floor} (warmer|cooler)
        - they're moaning in the {floor} again, give them {delta} more
        - "{delta} less heat for the {floor}"
        - could the {floor} stat come down {delta}
  bms_pump_start:
    - say:
        - (start|run|fire up|kick in) the {pump} pump
        - (turn|switch|bring) (on;the {pump} pump)
        - "{pump} pump (on|start)"
        - get the {pump} pump (going|running)
        - i want the {pump} pump on
        - put the {pump} pump (in service|online)
        - (energise|spin up) the {pump}
        - start a pump
        - wake the {pump} circulator
        - "{pump} needs to be turning over"
    - with: {pump: sump}
      say:
        - pit's filling, get it bailing
  bms_pump_stop:
    - say:
        - (stop|halt|kill|trip) the {pump} pump
        - (turn|switch|shut) (off;the {pump} pump)
        - "{pump} pump (off|stop)"
        - shut (down;the {pump} pump)
        - i want the {pump} pump off
        - take the {pump} pump (out of service|offline)
        - (rest|stand down) the {pump}
        - stop a pump
        - the {pump} is screaming so knock it on the head
        - that'll do for the {pump} set
        - can we give the {pump} motor a breather
  bms_pump_status:
    - say:
        - is the {pump} pump (on|running|off|stopped)
        - has the {pump} pump (tripped|started|failed)
        - "{pump} pump status"
        - what's the {pump} pump doing
        - (check|look at) the {pump} pump
        - any faults on the {pump} pump
        - tell me whether the {pump} is running
        - is the pump on
        - is the {pump} one alive
        - "{pump} circulator, happy or sulking"
        - I need to know how the {pump} set is getting on
  bms_valve:
    - with: {open: true}
      say:
        - open [up] the {valve} valve
        - "{valve} valve open"
        - (restore|reinstate) the {valve} supply
        - i need the {valve} opened
        - let the {valve} flow
        - plumber's finished so crack the {valve} back on
    - with: {open: false}
      say:
        - (close|shut) [off] the {valve} valve
        - "{valve} valve (shut|closed)"
        - isolate the {valve}
        - valve off the {valve}
        - close the valve
        - we've a leak, choke off the {valve}
        - stopcock on the {valve} wants shutting
  bms_damper:
    - say:
        - (set|put|drive) the damper (to|at) {percent}
        - damper {percent}
        - "{percent} (fresh|outside) air"
        - (open|close) the (damper|louvres) to {percent}
        - give me {percent} outdoor air
        - i want the intake at {percent}
        - modulate the fresh air to {percent}
        - adjust the damper
        - it's stuffy upstairs so let in {percent} from outside
        - air flaps, {percent}
        - could the inlet shutter sit at {percent}
  bms_occupancy_start:
    - say:
        - (start|begin) occupancy at {time} [on {days}]
        - have the building (ready|warm) at {time} [on {days}]
        - (set|move) the morning start to {time}
        - on {days} bring the plant on at {time}
        - occupancy start {time}
        - i want the plant up at {time} on {days}
        - schedule the start up for {time}
        - change the occupancy start
        - staff roll in at {time} on {days} so have it comfy
        - wake the building at {time}
        - at {time} is when the place needs to be liveable
  bms_extend_hours:
    - say:
        - (extend|prolong) the (heating|plant|occupancy) (by|for) {duration}
        - keep the plant (on|running) for [another] {duration}
        - overtime for {duration}
        - "{duration} of out of hours heating"
        - give us {duration} of extra running
        - i need an extension of {duration}
        - run on for {duration}
        - extend the heating
        - accounts are working late, stretch it {duration}
        - "{duration} more before the heating clocks off"
        - can the system stay up an extra {duration}
  bms_holiday_until:
    - say:
        - (shut|close|mothball) the building (until|till) {until}
        - holiday mode until {until}
        - frost protection only till {until}
        - we're closed until {until}
        - (suspend|pause) the time programme until {until}
        - i want setback until {until}
        - put the plant on holiday up to {until}
        - set holiday mode
        - place is empty till {until} so just stop the pipes freezing
        - hibernate until {until}
        - until {until} we only need tickover, everyone's away
  bms_meter_read:
    - say:
        - (read|check) the {meter} meter
        - what's the {meter} meter (at|on|saying)
        - how much {meter} have we used
        - "{meter} (reading|consumption|usage)"
        - give me the {meter} figure
        - i need a meter reading for {meter}
        - what are we burning in {meter}
        - read the meter
        - landlord's after the {meter} numbers
        - "{meter} dial, what's it clocked"
        - how many units on the {meter}
  bms_alarm_ack:
    - say:
        - (acknowledge|ack|accept) alarm {alarm_no}
        - alarm {alarm_no} (acknowledged|seen)
        - (silence|mute) (alarm|fault) [number] {alarm_no}
        - mark (alert|alarm) {alarm_no} as seen
        - sign off fault {alarm_no}
        - i want alarm {alarm_no} acked
        - tick off alert {alarm_no}
        - acknowledge the alarm
        - yeah yeah I've seen {alarm_no}
        - roger that on warning {alarm_no}
        - number {alarm_no} is nagging me, mark it noted
  bms_alarm_list:
    - say:
        - (are there|have we got) any (alarms|faults)
        - what's (in alarm|alarming|flagged)
        - (list|show|read out) the [active] (alarms|faults)
        - alarm summary
        - is anything wrong with the plant
        - how many alarms are (up|active)
        - did anything trip overnight
        - give me the fault list
        - anything flashing red
        - what's the system whinging about today
        - hit me with the bad news
  bms_work_order:
    - say:
        - (raise|open|create|log) a [{ticket.urgency}] (ticket|job|work order) (for|saying) {ticket.summary}
        - new work order {ticket.summary}
        - tell maintenance {ticket.summary}
        - "{ticket.urgency} job {ticket.summary}"
        - report {ticket.summary} to facilities
        - i need a ticket for {ticket.summary} marked {ticket.urgency}
        - put in a request saying {ticket.summary}
        - raise a work order
        - "{ticket.summary}, get that on the snag list"
        - can somebody be sent about {ticket.summary}, it's {ticket.urgency}
        - write up a docket for {ticket.summary}
unrelated:
  - (bleed|flush) the radiators
  - (rebuild|grease|replace) the {pump} pump
  - is the {valve} valve open
  - test the fire alarm
  - call the lift
  - pay the {meter} bill
  - reset the {meter} meter
  - close the ticket
  - unlock the roof hatch
  - start the generator
  - delete the alarm history
  - what's the boiler at
  - pump up the trolley tyre
  - set my alarm for {time}
  - feed the parking meter
  - book my holiday until {until}
  - descale the tea boiler
  - repack the gland on the {valve} valve
  - extend my contractor pass
  - dim the lobby lights
  - order a new damper motor
  - arm the intruder alarm
  - dose the cooling tower
  - who's on call tonight
