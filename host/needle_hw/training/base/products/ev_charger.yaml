version: 1
schemas:
  - name: set_charging
    description: Start or stop charging.
    parameters:
      type: object
      properties:
        action: {type: string, enum: [start, stop], description: What to do}
      required: [action]
  - name: set_charge_limit
    description: Set the battery level at which charging ends.
    parameters:
      type: object
      properties:
        limit_percent: {type: integer, minimum: 50, maximum: 100, description: Battery level}
      required: [limit_percent]
  - name: set_power
    description: Set the charging rate.
    parameters:
      type: object
      properties:
        kilowatts: {type: number, minimum: 1.4, maximum: 22, description: Power drawn}
      required: [kilowatts]
  - name: set_charging_days
    description: Choose the days of overnight charging.
    parameters:
      type: object
      properties:
        days: {type: array, items: {type: string, enum: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]}, minItems: 1, maxItems: 7, uniqueItems: true, description: Days to charge on}
      required: [days]
  - name: get_energy_used
    description: Read the energy delivered in a period.
    parameters:
      type: object
      properties:
        period: {type: string, enum: [today, yesterday, this_week, this_month, last_month], description: Period to total}
      required: [period]
rules:
  car: (car|vehicle|ev)
values:
  limit_percent:
    suffixes: ['%', ' percent']
  kilowatts:
    suffixes: [' kilowatts', ' kw']
  days:
    outside: [christmas, easter, payday, bank holidays, halloween, new year]
  period:
    outside: [last year, last summer, this decade, in march, last quarter, since easter]
tools:
  set_charging:
    - say:
        - "{action} (charging|the charge|the charger)"
        - "{action} charging (my|the) <car>"
        - change the charging state
    - with: {action: start}
      say:
        - (charge|top up|juice up) (my|the) <car> [now]
        - (turn|switch) (on;the charger)
        - the <car> needs (charging|a charge)
        - she's plugged in so feed her
        - I'm running on fumes, get some electrons in
        - can the wallbox crack on
    - with: {action: stop}
      say:
        - (end|halt|cancel) the (charge|charging session)
        - charger off
        - that's enough charge
        - cut the power to the <car>
        - I've got to leave so knock off the juice
        - quit filling the motor
  set_charge_limit:
    - say:
        - (set|change|put) the (charge|battery) limit (to|at) {limit_percent}
        - (cap|limit) the (battery|charge) at {limit_percent}
        - (charge limit|target) {limit_percent}
        - "{limit_percent} (limit|maximum|at most)"
        - only (charge|fill it) [up] to {limit_percent}
        - i want it to (finish|cut off) at {limit_percent}
        - make {limit_percent} the (limit|ceiling)
        - the battery should top out at {limit_percent}
        - (change|set) the charge limit
        - "{limit_percent} is plenty for the commute"
        - road trip so let it brim to {limit_percent}
        - can it call it quits at {limit_percent}
        - to spare the pack, draw the line at {limit_percent}
        - full means {limit_percent} from now on
  set_power:
    - say:
        - (set|change) the (power|rate|charging speed) to {kilowatts}
        - (draw|use|pull) {kilowatts}
        - (power|rate) {kilowatts}
        - "{kilowatts} (output|to the <car>)"
        - (throttle|drop|boost) the charger to {kilowatts}
        - i want a rate of {kilowatts}
        - the charger should deliver {kilowatts}
        - can it run at {kilowatts}
        - (adjust|change) the charging (rate|power)
        - oven's on so trickle it at {kilowatts}
        - "{kilowatts} down the cable please"
        - could the wallbox shove in {kilowatts}
        - in a hurry, open the taps to {kilowatts}
        - the solar's only good for {kilowatts} so match that
  set_charging_days:
    - say:
        - (schedule|plan) [overnight] charging (for|on) {days}
        - charge [the <car>] every {days}
        - charging days {days}
        - "{days} for (overnight|scheduled) charging"
        - set the (schedule|charging days) to {days}
        - i want it charged every {days}
        - only charge on {days}
        - the <car> should charge overnight on {days}
        - (set|change) the charging (days|schedule)
        - "{days} are the nights it needs feeding"
        - I drive less now so just top her up on {days}
        - could the overnight fill happen on {days}
        - plug-in rota, {days}
        - make {days} the regular juice nights
  get_energy_used:
    - say:
        - how much (energy|electricity) did the <car> (use|take) {period}
        - how many kilowatt hours [went in] {period}
        - (usage|consumption|energy used) {period}
        - (show|read|give) me the (usage|total) for {period}
        - what did the charger deliver {period}
        - i'd like the energy figure for {period}
        - (total|add) up the charging for {period}
        - check how much i charged {period}
        - (show|check) my energy usage
        - what did she guzzle {period}
        - "{period}, how many units through the wallbox"
        - I'm doing expenses so I need the kWh for {period}
        - how thirsty has the motor been {period}
        - tot up the leccy that went in the car {period}
unrelated:
  - charge my (phone|laptop)
  - find a charging station near {@place}
  - (lock|wash|preheat) the <car>
  - why was my card charged twice
  - switch my electricity tariff
  - what's my credit limit
  - how many horsepower is {kilowatts}
  - book the <car> in for a service
  - start the car
  - put the e-bike on charge
  - pay the congestion charge
  - set the speed limiter
  - how much gas did the house use {period}
  - release the cable from the socket
  - how many miles of range have I got
  - open the charge flap
  - put the bins out on {days}
  - jump start the neighbour's van
  - cap my mobile data
  - update the wallbox firmware
