# What a schema's verbs and values ask for, in the other words that people use (model-written).
#   names     the words of a schema that select the entry
#   verbs     "_" is where the thing goes, if not last. A last word such as on, off, up or down may also follow the thing
#   states    what the thing is afterwards, as in "I want it on" and "is it on?"
#   leads     the prepositions before a list or a store: "take it OFF the list"
#   opposite  what false means, for a boolean that is named after the entry
#   objects   what the verb is done to, whatever the product
#   nouns     what may follow the value that it is done to: "the rose bushes"
#   article   "a" where the thing does not exist yet
version: 1
actions:
  "on":
    names: on, turn on, switch on, power on, power up, enable, activate, active, run, engage
    verbs: >-
      turn on, turn on, turn on, turn on, switch on, switch on, put on, put on, power on, power up, start, start up,
      enable, activate, fire up, flick on, flip on, pop on, run, engage, get _ going, get _ running, turn _ back on,
      kick on, stick on, switch _ back on, put _ back on, bring on, click on, boot up, get _ switched on, get _ on,
      whack on
    states: >-
      on, on, on, on, on, running, going, enabled, back on, switched on, turned on, active, powered up, up and running,
      powered on, started
    opposite: "off"
  "off":
    names: off, turn off, switch off, power off, power down, shut down, shutdown, disable, deactivate, disengage
    verbs: >-
      turn off, turn off, turn off, turn off, switch off, switch off, shut off, shut down, power off, power down, stop,
      disable, deactivate, kill, kill, cut, cut off, flick off, flip off, knock off, disengage, put off, halt, turn out,
      turn _ back off, cut the power to, click off, get _ off, get _ switched off, switch _ back off, cut out, kill the
      power to, shut _ right off
    states: >-
      off, off, off, off, off, stopped, disabled, switched off, turned off, shut off, shut down, powered down, powered
      off, back off
    opposite: "on"
  start:
    names: start, begin, launch, initiate, running
    verbs: >-
      start, start, start, start up, begin, run, kick off, fire up, get _ going, get _ started, get _ running, launch,
      turn on, switch on, put on, set _ going, activate, set off, initiate, start _ running, get going with, get started
      on, commence, go ahead with, spin up, crank up
    states: on, running, going, started, up and running, under way
    opposite: stop
  stop:
    names: stop, halt, end, terminate, finish
    verbs: >-
      stop, stop, stop, stop, halt, end, kill, cut, shut off, shut down, turn off, switch off, cancel, abort, quit,
      finish, wrap up, put a stop to, bring _ to a stop, terminate, cease, call off, discontinue, break off, put an end
      to, pull the plug on, call a halt to, cut _ short, stop running
    states: off, stopped, halted, shut down, ended, aborted
    opposite: start
  pause:
    names: pause, hold, suspend
    verbs: >-
      pause, pause, pause, hold, suspend, freeze, put _ on hold, put _ on pause, interrupt, take a break from, hold off
      on, pause _ for now, stop _ for a moment, halt _ for a second
    states: paused, on hold, on pause
    opposite: resume
  resume:
    names: resume, continue, unpause
    verbs: >-
      resume, resume, continue, unpause, carry on with, pick _ back up, get _ going again, go on with, keep _ going,
      carry on, get back to, press on with, take _ off pause, take _ off hold
    states: resumed, going again
    opposite: pause
  open:
    names: open
    verbs: >-
      open, open, open, open, open up, open up, crack open, crack, pop, slide open, swing open, pull open, throw open,
      get _ open, push open, prop open, pop open, open _ back up
    states: open, open, opened, opened up, wide open
    opposite: close
  close:
    names: close, shut
    verbs: >-
      close, close, close, shut, shut, shut, close up, seal, seal up, slide shut, pull shut, swing shut, push shut, get
      _ shut, get _ closed, close _ back up, shut _ tight, close off, button up, batten down, zip up, shut up,
      seal off, close down
    states: closed, closed, shut, shut, closed up, sealed
    opposite: open
  lock:
    names: lock, secure
    verbs: >-
      lock, lock, lock, lock, lock up, secure, bolt, latch, lock down, get _ locked, lock _ back up, put the lock on,
      deadbolt, bolt up
    states: locked, locked, locked up, secured, secure, bolted
    opposite: unlock
  unlock:
    names: unlock
    verbs: >-
      unlock, unlock, unlock, unlock, unbolt, unlatch, release, open, open up, get _ unlocked, release the lock on,
      unlock _ again
    states: unlocked, unlocked, unlatched
    opposite: lock
  arm:
    names: arm
    verbs: arm, arm, arm, activate, turn on, switch on, enable, engage, put on, get _ armed, rearm
    states: armed, armed, on, active
    opposite: disarm
  disarm:
    names: disarm
    verbs: >-
      disarm, disarm, disarm, deactivate, turn off, switch off, disable, unset, stand down, get _ disarmed, shut off
    states: disarmed, disarmed, off
    opposite: arm
  mute:
    names: mute, silence, silent
    verbs: >-
      mute, mute, mute, silence, hush, put _ on mute, shush, cut the sound on, quiet, kill the sound on, turn the sound
      off on
    states: muted, on mute, silenced, silent
    opposite: unmute
  unmute:
    names: unmute
    verbs: >-
      unmute, unmute, unmute, take _ off mute, bring the sound back on, restore the sound on, turn the sound back on for
    states: unmuted, off mute, audible again
    opposite: mute
  up:
    names: up, increase, raise, higher, more, increment, turn up, plus
    verbs: >-
      turn up, turn up, turn up, increase, increase, raise, raise, bump up, bring up, put up, crank up, nudge up, boost,
      step up, push up, move up, ramp up, take _ up, dial up, lift, up, kick up, notch up, jack up, inch up
    states: up, up, up, higher
    opposite: down
  down:
    names: down, decrease, lower, reduce, less, decrement, turn down, minus
    verbs: >-
      turn down, turn down, turn down, decrease, lower, lower, reduce, reduce, bring down, drop, nudge down, knock down,
      step down, move down, take _ down, dial down, dial back, ease off, tone down, put down, cut back, ease down, notch
      down, inch down, wind down, back off
    states: down, down, down, lower
    opposite: up
  extend:
    names: extend, deploy, out, unfold
    verbs: >-
      extend, extend, deploy, put out, roll out, slide out, pull out, unfold, open, open out, send out, unroll, let out,
      run out, wind out, bring out
    states: out, out, extended, deployed
    opposite: retract
  retract:
    names: retract, stow, in, fold
    verbs: >-
      retract, retract, stow, bring in, pull in, roll in, take in, put away, fold away, close, wind in, draw in, pack
      away, reel in, fold in, tuck in, bring _ back in
    states: in, in, retracted, stowed, back in, put away
    opposite: extend
  forward:
    names: forward, forwards, ahead, advance
    verbs: move forward, move forward, bring forward, slide forward, advance, push forward, nudge forward, move _ ahead
    states: forward, forward, forwards, further forward
    opposite: back
  back:
    names: back, backward, backwards, reverse
    verbs: move back, move back, slide back, reverse, pull back, push back, nudge back, move _ backwards, back _ up
    states: back, back, backwards, further back
    opposite: forward
  left:
    names: left
    verbs: move _ left, move _ to the left, turn _ left, swing _ left, nudge _ left, shift _ to the left
    states: left, left, to the left, further left
  right:
    names: right
    verbs: move _ right, move _ to the right, turn _ right, swing _ right, nudge _ right, shift _ to the right
    states: right, to the right, further right
  connect:
    names: connect, pair, link, attach
    verbs: >-
      connect, connect, connect to, pair, pair with, link, link up, hook up, join, attach, sync up with, get _
      connected, reconnect, pair up
    states: connected, paired, linked, hooked up
    opposite: disconnect
  disconnect:
    names: disconnect, unpair, unlink, detach
    verbs: >-
      disconnect, disconnect, disconnect from, unpair, unlink, unhook, drop, detach, cut off, break the link to, get _
      disconnected
    states: disconnected, unpaired, unhooked
    opposite: connect
  hide:
    names: hide, hidden
    verbs: >-
      hide, hide, conceal, put away, take away, get rid of, close, tuck away, stop showing, take _ off the screen
    states: hidden, gone, out of sight
    opposite: reveal
  reveal:
    names: reveal, visible, unhide
    verbs: show, show, reveal, display, bring up, bring back, put up, unhide, pull up, make _ visible
    states: visible, shown, showing
    opposite: hide
  allow:
    names: allow, permit, unblock, grant
    verbs: allow, allow, permit, unblock, let _ through, let in, authorise, give _ access, open up access to
    states: allowed, unblocked, permitted
    opposite: block
  block:
    names: block, ban, forbid
    verbs: block, block, ban, bar, forbid, shut out, keep out, restrict, lock out, cut off
    states: blocked, banned, barred
    opposite: allow
  accept:
    names: accept, approve, confirm, answer
    verbs: >-
      accept, accept, approve, confirm, okay, take, say yes to, go ahead with, sign off on, agree to, green light, give
      the go ahead for
    opposite: decline
  decline:
    names: decline, reject, deny, refuse
    verbs: decline, decline, reject, refuse, deny, turn down, say no to, turn away, pass on, veto, throw out
    opposite: accept
  fill:
    names: fill, refill, top up, topup
    verbs: fill, fill, fill up, top up, top off, refill, replenish, fill _ back up, get _ filled, get _ topped up
    states: filled, filled up, topped up
    opposite: drain
  drain:
    names: drain, empty, dump, purge
    verbs: >-
      drain, drain, empty, empty out, pump out, dump, let _ drain, flush out, drain off, purge, drain out, drain down,
      get _ emptied, bleed off
    states: drained, emptied
    opposite: fill
  load:
    names: load, insert
    verbs: load, load, load up, insert, put in, feed in, pull in, get _ loaded, pop in
    states: loaded
    opposite: unload
  unload:
    names: unload, eject
    verbs: unload, eject, take out, pop out, spit out, push out, release, get _ out, kick out
    states: unloaded, ejected
    opposite: load
  grip:
    names: grip, grab, clamp, pick up
    verbs: grip, grab, clamp, pick up, take hold of, hold, clamp down on, grasp, get hold of, latch on to
    states: clamped, gripped
    opposite: release
  release:
    names: release, unclamp
    verbs: release, release, let go of, free, let _ go, loosen, unclamp, let go, set _ free
    states: released, loose
    opposite: grip
  add:
    names: add, append, put, stock
    verbs: >-
      add, add, add, add, put, put, stick, pop, include, throw, write, enter, chuck, append, save, tack, slip, jot, list
    leads: to, to, to, on, on, onto, in, into
    article: a
    opposite: remove
  remove:
    names: remove, delete, erase, drop, discard, forget, take
    verbs: >-
      remove, remove, remove, delete, delete, take off, take off, take out, erase, drop, get rid of, scratch, cross off,
      strike, scrap, ditch, discard, cross out, knock off, bin, lose, pull, cut
    leads: from, from, from, off, off, off of, out of
    states: removed, deleted, gone
    opposite: add
  clear:
    names: clear, wipe
    verbs: >-
      clear, clear, clear out, wipe, empty, erase, wipe _ clean, blank, delete everything on, clean out, flush, wipe
      out, empty out, get rid of everything on
    states: cleared, wiped, emptied
  cancel:
    names: cancel, abort, dismiss
    verbs: >-
      cancel, cancel, cancel, call off, scrap, abort, drop, stop, kill, get rid of, delete, remove, ditch, dismiss,
      clear, forget about, do away with, scratch, bin, axe, withdraw
    states: cancelled, called off, scrapped, aborted
  create:
    names: create, make, new
    verbs: >-
      create, create, make, make, set up, add, start, set, put in, I need, give me, put together, draw up, knock up
    article: a
  schedule:
    names: schedule, book, plan, reserve, arrange
    verbs: >-
      schedule, schedule, book, set up, plan, arrange, pencil in, reserve, line up, put in, set, program, book in, slot
      in, fix up
    article: a
  log:
    names: log, record, note, write, track, register, enter, jot
    verbs: >-
      log, log, log, record, record, note, note down, write down, jot down, enter, put down, track, register, mark down,
      save, add, make a note of, keep a record of, take down, chalk up
    leads: in, in, to, into, on
    article: a
  save:
    names: save, store, remember, keep, bookmark
    verbs: >-
      save, save, save, store, keep, remember, memorise, hold on to, bookmark, capture, hang on to, file away, stash
    states: saved, stored
  send:
    names: send, transmit, post, forward to, broadcast, announce
    verbs: >-
      send, send, send, send off, send out, fire off, pass on, put out, transmit, get _ out, deliver, shoot off,
      dispatch, ping over, send over
    article: a
  call:
    names: call, dial, phone, ring, page, summon, alert, notify
    verbs: >-
      call, call, call, ring, phone, get, get hold of, contact, page, buzz, ring up, reach, send for, fetch, give _ a
      call, give _ a ring, get in touch with
  play:
    names: play, stream
    verbs: >-
      play, play, play, put on, start, queue up, stream, let me hear, I want to hear, start playing, throw on, cue up,
      stick on, fire up, listen to, spin
    states: playing
  skip:
    names: skip
    verbs: skip, skip, skip over, pass over, jump over, miss out, leave out, move past, move on from, bypass
  select:
    names: select, choose, pick, use, apply, recall, switch to
    verbs: >-
      select, select, choose, pick, use, go with, switch to, change to, load, apply, go to, bring up, give me, put on,
      go for, opt for, swap to, change over to
  find:
    names: find, search, locate, look up, lookup, look
    verbs: >-
      find, find, find me, search for, look for, look up, locate, track down, hunt for, where is, where's, help me find,
      dig up, dig out, seek out
  go:
    names: go, navigate, drive, travel, goto, fly, route, head
    verbs: >-
      go to, go to, head to, head for, take me to, navigate to, drive to, get to, move to, travel to, make for, go over
      to, head over to, proceed to, make your way to
  aim:
    names: aim, point, slew
    verbs: >-
      point at, point at, point to, aim at, aim for, swing to, swing over to, turn to, centre on, center on, line up on,
      go to, move to, target
  return:
    names: return, dock, home, park
    verbs: >-
      return, send _ back, send _ home, dock, park, bring _ back, bring _ home, call _ back, get _ home, send _ back
      home
  reset:
    names: reset, zero, tare
    verbs: >-
      reset, reset, reset, zero, zero out, clear, start _ over, put _ back to zero, restore, reinitialise, set _ back to
      zero, zero off
    states: reset, zeroed
  restart:
    names: restart, reboot
    verbs: >-
      restart, restart, reboot, reboot, power cycle, start _ again, bounce, cycle, give _ a restart, turn _ off and on
      again, give _ a reboot
    states: restarted, rebooted
  toggle:
    names: toggle, flip
    verbs: toggle, toggle, flip, switch, switch over, flick, swap over
  clean:
    names: clean, wash, rinse, vacuum, mop, sweep
    verbs: >-
      clean, clean, clean up, wash, give _ a clean, tidy, scrub, go over, do, clean out, get _ cleaned, give _ a once
      over
    states: cleaned, washed
  heat:
    names: heat, warm, preheat
    verbs: >-
      heat, heat, heat up, warm, warm up, preheat, get _ warm, get _ hot, bring _ up to temperature, get _ warmed up,
      get _ heating, put some heat into
    states: heated, warmed up, heating
  cool:
    names: cool, chill
    verbs: cool, cool, cool down, chill, chill down, cool off, get _ cold, get _ cooled, get _ chilled
    states: cooled, chilled, cooling
  water:
    names: water, irrigate, sprinkle
    verbs: >-
      water, water, water, irrigate, sprinkle, soak, spray, hose down, give _ some water, give _ a drink, wet,
      start watering, drench, give water to, turn the water on for
    states: watered
    objects: everything, the plants
    nouns: plants, plants, patch, plot, area, section, row, bushes
  spray:
    names: spray, mist, spritz, fog
    verbs: spray, spray, mist, mist, spritz, spray down, mist down, wet down, dampen, moisten, start misting, start spraying
    states: sprayed, misted
    objects: him, her, everything, the plants, the leaves, my pet, the inside
  feed:
    names: feed
    verbs: feed, feed, feed, give food to, put food out for, give _ some food, give _ a meal, drop food for
    states: fed
    objects: him, her, everyone, my pet
  dispense:
    names: dispense, pour, serve, deliver
    verbs: dispense, dispense, pour, pour out, give me, serve, measure out, dose, release, let me have, I need, get me
    article: a
  dose:
    names: dose, inject
    verbs: dose, dose, dose, add, add, put in, dispense, inject, pump in, squirt in, measure out, drip in
    article: a
  brew:
    names: brew, cook, prepare, bake, mix
    verbs: make, make, make me, prepare, get me, I'd like, fix me, start, put on, whip up, do me
    article: a
  order:
    names: order, buy, purchase, request, reorder
    verbs: order, order, buy, get, get me, request, ask for, send for, I need, I'd like, put in an order for, send up
    article: a
  capture:
    names: capture, snap, shoot, photograph
    verbs: take, take, capture, snap, shoot, grab, get
    article: a
  print:
    names: print
    verbs: print, print, print out, print off, run off, make, give me, get _ printed, do a printout of
    article: a
  charge:
    names: charge, recharge
    verbs: >-
      charge, charge, charge up, recharge, top up, juice up, start charging, put _ on charge, give _ a charge, get _
      charged
    states: charged, charging
  test:
    names: test, verify, diagnose
    verbs: test, test, try out, run a test on, do a test of, check, try, give _ a test, check out, run a check on
    states: tested
  calibrate:
    names: calibrate, align, tune
    verbs: >-
      calibrate, calibrate, recalibrate, tune, align, set up, run a calibration on, true up, get _ calibrated, redo the
      calibration on
    states: calibrated
  sound:
    names: sound, beep, honk, buzz, chime
    verbs: sound, sound, sound off, ring, blow, hit, beep, set off, give _ a blast, blast, toot
  mark:
    names: mark, flag, tag, complete, tick
    verbs: mark, mark, flag, tag, tick off, check off
  move:
    names: move, shift, position, slide, transfer
    verbs: move, move, move, shift, slide, bring, take, send, put, position, budge, scoot, reposition
  rotate:
    names: rotate, spin, swivel, pan, tilt, angle
    verbs: rotate, turn, turn, swivel, swing, angle, point, tilt, move, twist, spin, pivot
  update:
    names: sync, refresh, upgrade, upload
    verbs: update, refresh, sync, sync up, bring _ up to date, resync, get _ updated
  postpone:
    names: postpone, delay, snooze, defer
    verbs: postpone, delay, push back, put off, hold off, snooze, defer, hold back, move back, put back

# What a tool sets or reads, where English has words of its own for it.
#   names     the words of a schema that select the entry
#   more, less  comparatives;  raise, lower  verbs;  questions  "_" is the thing, or "it"
measures:
  temperature:
    names: temperature, temp, thermostat, celsius, fahrenheit, heating, heater, setpoint, warmer, cooler, hotter, colder
    more: warmer, warmer, hotter
    less: cooler, cooler, colder
    raise: heat, warm, heat up, warm up, preheat, get _ heated
    lower: cool, cool down, chill, chill down, cool off
    questions: >-
      how hot is _, how warm is _, how cold is _, how warm is it in here, is it cold in here, how many degrees is _,
      what temperature is _, how hot has _ got, has _ cooled down, has _ warmed up, is _ up to temperature, is _ still
      hot
  brightness:
    names: brightness, dim, dimmer, darker, brighter, bright, backlight, luminance
    more: brighter, brighter, lighter
    less: dimmer, dimmer, darker
    raise: brighten, brighten up
    lower: dim, dim, darken, dim down
    questions: how bright is _, how dark is _
  volume:
    names: volume, loudness, louder, quieter, loud, noise
    more: louder
    less: quieter, quieter, softer
    raise: pump up, crank
    lower: quieten, quiet down
    questions: how loud is _, how noisy is _
  speed:
    names: speed, pace, rpm, velocity, tempo, faster, slower
    more: faster, faster, quicker
    less: slower
    raise: speed up, accelerate
    lower: slow down, slow
    questions: how fast is _ going, how fast is _, how fast are we going, how quickly is _ running
  height:
    names: height, altitude, elevation
    more: higher, taller
    less: lower
    raise: raise, lift
    lower: lower, drop
    questions: how high is _, how high up is _, how high are we
  slope:
    names: incline, gradient, slope, steepness
    more: steeper
    less: flatter, less steep
    raise: steepen
    lower: flatten
    questions: how steep is _
  length:
    names: duration, timer, countdown, remaining, eta, longer, shorter
    more: longer
    less: shorter
    raise: extend, lengthen
    lower: shorten, cut
    questions: how long is left on _, how long is left, how much longer, how much time is left on _, when will _ be done, how long to go
  humidity:
    names: humidity, moisture, dampness
    more: more humid, damper
    less: drier, less humid
    questions: >-
      how humid is _, how humid is it in here, how damp is _, how dry is _, how wet is _, is _ dry, is _ damp, is _
      humid enough, how moist is _, is _ too dry
  firmness:
    names: firmness, hardness, tension, resistance
    more: firmer, harder, tighter
    less: softer, easier, looser
    raise: firm up, tighten
    lower: soften, loosen
    questions: how firm is _, how hard is _
  strength:
    names: strength, intensity, suction, force
    more: stronger, more intense, harder
    less: weaker, gentler, milder
    questions: how strong is _
  size:
    names: size, zoom, scale, width, magnification
    more: bigger, larger
    less: smaller
    raise: enlarge
    lower: shrink
    questions: how big is _
  charge:
    names: battery, charge, soc
    questions: >-
      how much charge is left, how much battery is left, how charged is _, is _ charged, is _ running low, how full is _,
      how much power do we have left, does _ need charging, how much is left in _
  contents:
    names: tank, reservoir, fuel, hopper, bin, supply, stock, inventory, level, levels, gauge
    questions: how full is _, how much is left in _, is _ full, is _ empty, is _ running low, how much is in _, how low is _
  weight:
    names: weight, mass, weigh
    questions: how heavy is _, how much does _ weigh, what does _ weigh
  distance:
    names: distance, range, mileage, odometer
    questions: how far is _, how far have we gone, how far, how many miles, how many kilometres
  pressure:
    names: pressure, psi
    questions: how much pressure is in _
  depth:
    names: depth
    more: deeper
    less: shallower
    questions: how deep is _
  place:
    names: location, position, whereabouts, coordinates, gps
    questions: where is _, where's _ now, where are we, whereabouts is _
  cost:
    names: price, cost, bill, total, balance
    questions: how much is _, how much does _ come to, what does _ cost

# What a tool records, in the past tense.
#   did  "I _ two"    gave  "I _ him two"    took  "he _ two", or "I _ two" where nobody is given anything    done  "two _"
events:
  feeding:
    names: feeding, feed
    did: fed, fed, gave, put out, put in
    gave: fed, fed, gave, gave, offered
    took: ate, ate, ate, has eaten, finished, gobbled up, polished off, was fed
    done: eaten, fed, given
  meal:
    names: meal, food, snack, calorie
    took: ate, ate, have eaten, snacked on, finished
    done: eaten
  drink:
    names: drink, hydration, beverage, intake
    took: drank, drank, have drunk, downed, finished
    done: drunk
  treatment:
    names: treatment, vaccination, injection
    did: gave, administered, injected, applied
    gave: gave, gave, administered
    took: was given, was treated with, received
    done: given, administered
  dose:
    names: dose, medication, medicine, pill, supplement
    took: took, took, have taken, swallowed
    done: taken
  exercise:
    names: exercise, workout, activity, training
    took: completed, finished, managed, got through
    done: done, completed
  expense:
    names: expense, spending, purchase, payment
    did: spent, spent, paid
    done: spent, paid
  sale:
    names: sale
    did: sold, sold, have sold, shifted
    done: sold
  harvest:
    names: harvest, egg, yield, crop
    did: collected, picked, gathered, harvested, brought in
    done: collected, picked, harvested
  catch:
    names: catch
    did: caught, caught, landed, hooked
    done: caught, landed
  sighting:
    names: sighting
    did: saw, spotted, have seen
    done: seen, spotted
  loss:
    names: loss, losses, waste, breakage
    did: lost, lost, wrote off
    done: lost
  delivery:
    names: delivery, receipt
    did: received, took in, signed for
    done: received, delivered
  usage:
    names: usage, consumption
    did: used, used up, went through
    done: used
  count:
    names: stocktake, inventory
    did: counted, counted, found
    done: counted
  weight:
    names: weight, weighing
    took: weighed, weighed in at, came in at

# The words that give a step its sign in a template. A likely one counts only where no other is said.
directions:
  up: |
    up increase raise higher more plus add boost lift bump extend lengthen brighten warm accelerate advance extra
    louder brighter warmer hotter faster quicker later longer heavier bigger larger stronger harder firmer steeper
    taller wider deeper tighter sharper richer thicker forward forwards ahead clockwise gain
  down: |
    down decrease lower reduce less fewer minus subtract drop cut shave strip remove deduct trim shorten dim cool slow
    quieter softer dimmer darker cooler colder slower earlier shorter smaller weaker gentler flatter narrower looser
    shallower thinner backward backwards rewind anticlockwise counterclockwise
  likely up: |
    right onto another
  likely down: |
    left back off lighter away
