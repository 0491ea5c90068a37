# What the names of tools and fields say about them.
tables:
  # These say nothing of what a tool does.
  unnamed: [a, an, the, to, from, of, for, in, "on", at, by, my, and, with, do, get]
  # So that "look that up again" repeats a search.
  tool_synonyms: {search: [look, find, show, result]}
  # A name may be said either way.
  spoken_as: {"&": and, +: plus, dr: doctor}

  # An enum with such a name holds settings, of which a request picks one. Any other holds things, such as rooms.
  setting_fields: [action, command, operation, state, status, power, direction, mode, color, colour, speed, level, cycle,
    type, kind, category, priority, unit, units, currency, preset, effect, scene, program, programme, profile, source, input,
    size, strength, intensity, style, tone, sound, language, format, quality, position, pattern, genre, flavor, flavour,
    temperature, brightness, volume, rate, frequency, order, sort, method, theme, setting, repeat, interval, period, range]
  # "All" fills even an optional enum with such a name.
  place_fields: [room, zone, area, location, place, floor, section, bay, bed, side, seat, door, window, device, channel,
    day, weekday]
  # Opposites that name things, and no settings: "both sides".
  side_values: [left, right]
  all_values: [all, both, every, everything, everywhere, everyone, everybody, whole, entire]
  # A field with such a name is there to take what was ruled out.
  exception_fields: [exclude, excluded, exclusions, except, exceptions, without, skip, avoid, omit]

  # A tool is there to take a condition if it is named so, or one of its numbers is named or described so.
  condition_tools: [alert, warn, warning, notify, threshold, trigger, limit, rule]
  condition_fields: [threshold, trigger, below, above, exceed, alert, warn]

  # Such a tool is told what has happened, so "this morning" and "after my run" ask for no later time.
  recording_tools: [log, record, report, register]
  reading_values: [status, check, read, get, query, report]
  # A tool whose name begins so only acts, and serves no question or statement, unless it has one of those values.
  acting_tools: [set, control, turn, switch, start, stop, open, close, lock, unlock, move, adjust, change, run, play, pause,
    resume, skip, end, enable, disable, toggle, dim, heat, brew, activate, deactivate, increase, decrease, arm, disarm]
  # Like a tool that switches something off, these may be asked for with "don't".
  skipping_tools: [skip, mute, silence, block, snooze, postpone]
  # A tool with such a field is not daily unless that field says so.
  repeat_fields: [repeat, recurrence, recurring, frequency, days, date]

  # With no phrases or examples to show otherwise, these values need not be named.
  action_fields: [action, command, operation, state, power, direction]
  action_leads: [turn, switch, power]
  actions: ["on", "off", toggle, start, stop, pause, resume, open, close, lock, unlock, enable, disable, mute, unmute, up, down,
    increase, decrease, raise, lower, dim, brighten, arm, disarm, "yes", "no", "true", "false", cancel, next, previous, reset]

  money_words: [currency, price, cost, money, pay, paid, payment, spent, expense, budget, fee, fare, salary]
  unit_fields: [unit, units, currency]
  unit_leads: [in, number of, how many]
  # At the end of a field's name these are no unit: "temp_min", "day".
  false_units: [min, second, day, month, year, hour, minute]
  percent_words: [percent, percentage]
  angle_stems: [angle, rotat, tilt, heading]
  temperature_stems: [temp]
  # Of two units that share a spelling, a field means the length or the mass, unless it has one of the other's stems.
  rival_unit_stems:
    time: [minute, time, duration, delay, interval, period, wait, how long, sleep, snooze, countdown]
    temperature: [temp, kelvin, colo, white, warm]
    volume: [fluid, volume, liquid, water, drink, pour, capacity]
  time_fields: [time, date, datetime, when, due, deadline, day, at]
  future_tools: [remind, reminder, schedule, book, booking, reserve, reservation, alarm, timer, appointment, event, meeting]
  past_tool_verbs: [get, list, find, search, show, log, record, delete, remove, cancel, check, query, read]
  setting_tools: [set, control]
  change_words: [delta, step, change, offset, relative, increment, adjust, adjustment, by, amount, gain, boost]
