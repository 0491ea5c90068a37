# Words that can replace one another in a spoken command (model-written): one comma-separated group per line.
version: 1
synonyms: |
  start, begin, kick off, fire up, run, start up, get going
  stop, end, halt, cancel, cease, quit, knock off
  set, change, adjust, put, make, alter, dial in
  check, tell me, show me, what is, let me know, give me, look up
  turn on, switch on, power on, put on, power up, flick on, pop on, stick on, whack on, bung on, flip on, fire up
  turn off, switch off, power off, shut off, shut down, flick off, kill, power down, knock off
  enable, activate, turn on, engage, switch on
  disable, deactivate, turn off, disengage, switch off
  lock, secure, bolt, lock up
  unlock, unbolt, unlatch, unfasten
  open, open up, crack open, pop open, throw open
  close, shut, close up, pull shut
  raise, lift, put up, move up, lift up, bring up, raise up, hoist
  lower, drop, bring down, move down, put down, let down, drop down
  increase, raise, turn up, bump up, boost, crank up, ramp up, step up, jack up, notch up, whack up, put up
  decrease, reduce, lower, turn down, cut, dial down, dial back, knock down, bring down, tone down, ease back
  log, record, track, enter, note down, jot down, put down, write down, register, chalk up
  send, send off, fire off, shoot, send out, send over
  text, message, sms, ping
  call, phone, ring, dial, ring up, phone up, call up, telephone
  email, mail, e-mail
  reply, respond, answer, write back
  answer, pick up, take
  decline, reject, refuse, turn down
  accept, approve, confirm, okay, ok, agree to
  hang up, end the call, drop the call, ring off
  pause, hold, suspend, freeze
  resume, continue, unpause, carry on, keep going, pick up, go on
  play, put on, stream, queue up, stick on, throw on, pop on, cue up
  skip, jump, pass over
  rewind, go back, skip back, wind back, back up, jump back
  fast forward, skip ahead, jump ahead, wind forward, wind on, skip forward
  repeat, replay, loop
  shuffle, randomize, mix up, randomise, scramble
  mute, silence, hush, shush
  unmute, unsilence, restore the sound
  dim, darken, soften, fade, dim down, dip
  brighten, lighten, light up, brighten up
  add, put, insert, include, append, stick, pop, chuck, tack on, throw in
  remove, delete, erase, drop, get rid of, take off, take out, ditch, scratch
  clear, empty, wipe, clear out, wipe out, blank out
  create, make, set up, add, draw up, put together
  save, store, keep, hang onto, stash
  edit, modify, change, update, amend, tweak, revise, alter
  rename, relabel, retitle
  schedule, book, arrange, plan, set up, pencil in, book in, line up, slot in
  reschedule, move, shift, rearrange
  postpone, delay, push back, defer, put off, put back, hold off
  cancel, call off, scrap, abort, scrub, nix, axe, ditch
  remind, nudge, prompt
  notify, alert, warn, tell, inform, ping
  wake, wake up, get up, rouse, waken
  find, locate, look for, search for, track down, hunt down, dig up, dig out, hunt for, seek out
  search, look up, look for
  show, display, bring up, pull up, call up, put up, let me see
  hide, conceal, tuck away
  list, show, read out, go through, run through, reel off
  read, read out, read back, read aloud
  write, jot down, note, take down, write down, scribble down
  get, fetch, bring, grab, go get, bring over
  buy, purchase, order, get, pick up
  reserve, book, hold
  pay, settle, pay off, square up, cough up
  transfer, move, send, wire
  spent, paid, shelled out, forked out, splashed out
  share, forward, pass on, pass along
  copy, duplicate, clone, replicate
  print, print out, run off
  scan, digitize, scan in
  upload, push, send up
  download, pull down, fetch
  sync, synchronize, refresh, synchronise, sync up, resync
  update, upgrade, refresh
  restart, reboot, power cycle
  reset, restore, reinitialize
  connect, pair, link, hook up, link up, pair up
  disconnect, unpair, unlink
  select, choose, pick, go with, use, opt for
  switch, change, swap, flip
  toggle, flip, switch
  launch, open, load, start up
  quit, exit, leave, close
  finish, complete, wrap up, end, finish off, finish up, wind up
  mark, flag, tag, label
  tick off, check off, cross off
  verify, confirm, double check, make sure
  measure, gauge, read, measure up
  monitor, watch, track, keep an eye on
  calculate, compute, work out, figure out, reckon up
  count, tally, add up, count up, tot up, total up
  convert, change, turn
  translate, interpret, render
  explain, describe, tell me about
  suggest, recommend, propose
  help, assist, aid
  clean, tidy, clean up, tidy up, spruce up, neaten
  vacuum, hoover, sweep, vac, hoover up
  mop, wipe, scrub, mop up, swab
  wash, launder, clean
  rinse, flush, wash out, rinse off, rinse out, swill
  dry, dry off, dry out
  heat, warm, heat up, warm up
  cool, chill, cool down, cool off, chill down
  preheat, prewarm, warm up, pre-heat
  defrost, thaw, de-ice, thaw out, unfreeze
  cook, prepare, make, fix, cook up, whip up, rustle up
  brew, make, prepare, brew up, fix, whip up
  bake, roast, oven cook
  grill, broil, barbecue
  boil, bring to a boil, boil up
  stir, mix, blend, whisk, stir up
  grind, mill, crush, grind up
  pour, dispense, serve, pour out, serve up
  fill, refill, top up, fill up, top off
  drain, empty, pump out, drain off, empty out
  water, irrigate, sprinkle, hose down
  mow, cut, trim
  feed, give food to, put food out for
  charge, recharge, juice up, top up, charge up
  arm, activate, set
  disarm, deactivate, unset
  go, head, move, travel, head over, proceed
  navigate, get directions, take me, guide me, direct me, route me
  return, go back, head back, come back
  dock, go to the dock, return to base
  rotate, turn, spin, swivel, twirl, revolve
  tilt, angle, tip
  oscillate, swing, sweep
  extend, lengthen, prolong
  shorten, trim, cut short
  speed up, accelerate, go faster, hurry up, quicken
  slow down, decelerate, ease off, slow up, go slower, ease up
  follow, trail, tail
  land, touch down, set down
  take off, lift off, launch
  capture, take, snap, shoot
  film, record, video, videotape, tape
  zoom in, magnify, enlarge
  block, ban, bar, blacklist
  allow, permit, let
  undo, revert, reverse, take back, roll back
  assign, give, allocate
  invite, ask along, include
  announce, broadcast, call out
  report, flag, raise
  test, try, try out, test out
  calibrate, tune, zero
  fix, repair, mend
  flash, blink, flicker
  beep, chirp, buzz
  ate, had, consumed, scoffed, wolfed down, polished off
  drank, had, downed, knocked back, sipped, necked
  want, would like, need, fancy, could use
  snooze, put off, delay
  wait, hold on, hang on
  limit, cap, restrict
  sort, order, arrange
  ventilate, air, air out
  temperature, temp, heat
  lights, lamps, lighting
  light, lamp, bulb
  brightness, light level, intensity, luminosity
  colour, color, shade, hue
  volume, sound, loudness, sound level, vol, audio level
  speed, pace, rate, velocity
  level, setting, strength
  mode, setting, preset, profile
  cycle, program, programme
  status, state, condition
  battery, charge, battery level, batt
  power, electricity, energy, leccy
  usage, consumption, use
  humidity, moisture, dampness
  timer, countdown
  alarm, wake up call, wake up alarm
  reminder, nudge, prompt
  notification, alert, notice, notif, heads up
  note, memo, jotting
  message, text, sms
  event, appointment, booking, engagement, appt
  meeting, catch up, sync
  calendar, schedule, agenda, diary
  task, to do, job, chore
  list, checklist
  contact, address book entry
  song, track, tune
  music, tunes, songs, jams
  playlist, mix, queue
  artist, singer, band, performer
  movie, film, flick, motion picture
  show, series, programme
  channel, station
  photo, picture, pic, snapshot, image, photograph, snap, piccy
  video, clip, recording, footage, vid
  camera, cam
  tv, television, telly, tele, goggle box
  screen, display, monitor
  speaker, stereo, sound system, loudspeaker, hifi, hi-fi
  headphones, headset, earphones, earbuds
  phone, mobile, cell, cellphone, mobile phone, cell phone, smartphone, handset
  computer, pc, laptop
  wifi, wi-fi, wireless
  remote, remote control, clicker, zapper, doofer
  device, unit, machine, gadget, gizmo, appliance
  plug, socket, outlet, power point, wall socket, power outlet
  thermostat, temperature control, climate control, room stat
  heating, heat, heater, central heating
  air conditioning, air conditioner, ac, aircon, a/c, air con, air-con
  fan, blower, ventilator
  purifier, air purifier, air cleaner, air scrubber
  blinds, shades, roller blinds, window shades
  curtains, drapes, drapery
  fridge, refrigerator, icebox
  freezer, deep freeze, deep freezer
  stove, hob, cooktop, cooker, stovetop, stove top
  washer, washing machine, clothes washer
  dryer, tumble dryer, drier, tumble drier, clothes dryer
  laundry, washing, wash
  vacuum, hoover, vacuum cleaner, vac
  robot, bot
  tap, faucet, spigot
  bath, tub, bathtub
  trash, rubbish, garbage, waste
  bin, trash can, wastebasket, dustbin, garbage can, rubbish bin, trashcan
  sprinklers, irrigation, watering system
  torch, flashlight
  lift, elevator
  living room, lounge, sitting room, front room, lounge room, parlour, livingroom
  bathroom, washroom, restroom
  study, office, home office
  hallway, hall, corridor, passage, passageway
  basement, cellar
  attic, loft
  garden, yard, backyard, back yard
  house, home, place
  zone, area, section
  entrance, entry, way in
  sofa, couch, settee, chesterfield
  car, vehicle, motor, automobile
  trunk, boot
  hood, bonnet
  windshield, windscreen
  fuel, gas, petrol, gasoline
  tyre, tire
  bike, bicycle, cycle, pushbike, push bike
  route, way, directions
  trip, journey, ride
  location, position, whereabouts
  workout, exercise, training, session, work out, sesh
  run, jog
  walk, stroll
  heart rate, pulse, bpm, heartbeat, pulse rate
  calories, kcal, cals
  medication, medicine, meds, pills, tablets
  goal, target, aim
  dinner, supper, evening meal
  drink, beverage, bevvy
  portion, serving, helping
  expense, spending, cost, purchase
  price, cost, charge
  bill, invoice
  money, cash, funds, dosh
  dollars, bucks
  shop, store
  cart, basket, trolley
  parcel, package, delivery
  amount, quantity
  weather, forecast, outlook
  summary, overview, rundown, recap
  history, log, record
  settings, preferences, options
  password, passcode, pin, code
  problem, issue, fault, error
  name, title, label
  kids, children, kiddies, kiddos
  duration, length
  minutes, mins
  seconds, secs
  hours, hrs
  percent, per cent
  maximum, max, full, highest, flat out, full blast, full whack
  minimum, min, lowest
  medium, mid, middle, moderate
  normal, regular, standard, default
  fast, quick, rapid, speedy, swift, zippy
  slow, leisurely, unhurried
  quiet, silent, hushed, whisper quiet
  loud, noisy
  quieter, softer
  hot, boiling, sweltering, roasting, scorching
  cold, chilly, freezing, nippy, parky
  warmer, hotter, toastier
  cooler, colder, chillier
  dark, dim, gloomy
  brighter, lighter
  big, large
  small, little, wee, tiny
  strong, powerful, intense
  gentle, soft, mild, delicate
  automatic, auto
  eco, economy, energy saving
  urgent, critical, pressing
  current, present
  latest, newest, most recent
  previous, last, prior
  next, following, upcoming
  remaining, left over, to go
  finished, done, complete
  favourite, favorite, preferred
  nearest, closest
  cheap, inexpensive, affordable
  broken, faulty, not working, busted, bust, kaput
  dirty, messy, filthy, grubby, mucky, grimy
  whole, entire, full
  a bit, a little, slightly, a touch, a tad, a smidge, a notch, a smidgen
  a lot, much, way, heaps, loads
  now, right now, immediately, straight away, right away, at once, pronto, asap
  again, once more, one more time
  about, around, roughly
  daily, every day, each day
  called, named, titled, labelled
  outside, outdoors
  inside, indoors
  steer, pilot, guide
  aim, point, direct, train
  pan, swing, swivel
  focus, sharpen, refocus
  centre, center, recentre, recenter
  align, line up, square up
  tighten, tension, cinch
  loosen, slacken, ease
  inflate, pump up, blow up, air up
  deflate, let down, let the air out of
  pressurise, pressurize, charge up
  vent, bleed, purge
  prime, prep, ready
  ignite, light, spark up
  extinguish, put out, snuff out
  spray, mist, spritz
  dose, measure out, meter out
  weigh, weigh out, put on the scale
  slice, cut, chop, slice up, cut up
  engrave, etch, inscribe
  sew, stitch, seam
  sterilise, sterilize, disinfect, sanitise, sanitize
  descale, decalcify, delime
  backwash, back flush, flush
  dehumidify, dry out
  humidify, moisten
  circulate, recirculate, cycle
  recline, lean back, tilt back
  hoist, winch up, haul up
  stow, put away, pack away
  park, stow, rest
  summon, call, send for, call over
  admit, let in, buzz in
  check in, sign in, clock in
  check out, sign out, clock out
  acknowledge, ack, dismiss
  renew, extend, prolong
  refund, reimburse, pay back
  void, cancel, strike
  restock, replenish, refill
  dispatch, send out, ship
  inspect, examine, look over, check over
  recall, load, bring back
  bookmark, mark, flag
  narrate, read aloud, speak
  tare, zero, zero out
  throttle, limit, cap
  bypass, override, skip
  isolate, cut off, disconnect
  reheat, warm through, heat up again, rewarm, warm up
  simmer, stew, bubble
  steep, infuse, brew
  froth, foam, steam
  knead, work, mix
  rock, sway, swing
  vibrate, buzz, shake
  pump, water pump
  valve, stopcock, shutoff
  tank, reservoir, cistern
  boiler, furnace, heating system
  water heater, hot water, immersion heater, geyser
  radiator, heater, rad
  fireplace, fire, hearth
  extractor, extractor fan, exhaust fan, hood, range hood, rangehood, cooker hood
  vent, air vent, louvre
  humidifier, mister, vaporiser
  generator, genset, gennie, genny
  inverter, power inverter
  solar, solar panels, pv
  grid, mains power, utility power
  shore power, hookup, mains hookup
  charger, charging point, charge point, wallbox, ev charger
  breaker, circuit breaker, fuse, trip switch
  motor, engine, drive
  conveyor, belt, conveyor belt, conveyer
  spindle, cutter, cutting head
  nozzle, hotend, print head
  build plate, print bed, heated bed
  coolant, cutting fluid
  compressor, air compressor
  winch, hoist, windlass
  boom, jib, arm
  gripper, claw, grabber
  gate, barrier
  garage door, garage, roller door
  front door, main door, main entrance
  back door, rear door
  hatch, flap, trapdoor
  lid, cover, top
  awning, canopy, sunshade
  skylight, roof window, rooflight
  sunroof, moonroof
  shutters, roller shutters
  deadbolt, lock, bolt
  doorbell, bell, door chime, door bell
  siren, sounder, klaxon
  horn, hooter
  buzzer, beeper, bleeper
  beacon, strobe, flasher
  spotlight, spot, searchlight
  floodlight, floodlights, floods
  headlights, headlamps
  night light, nightlight
  backlight, screen light
  led, leds, led strip
  wipers, windscreen wipers, windshield wipers
  demister, defogger, defroster
  hazards, hazard lights, flashers, four ways, hazard flashers
  seat heater, seat warmer, heated seat
  headrest, head rest
  footrest, foot rest, leg rest
  backrest, back rest, seat back
  desk, table, worktop
  mattress, bed
  cot, crib
  pram, stroller, pushchair, buggy, baby carriage
  oven, cooker
  burner, ring, hotplate
  kettle, jug, tea kettle, electric jug
  coffee maker, coffee machine, espresso machine, coffeemaker
  blender, liquidiser, liquidizer
  dishwasher, dish washer
  ice maker, ice machine
  grill, barbecue, bbq, barbie
  probe, thermometer, sensor
  sensor, detector
  gauge, meter, dial
  scale, scales, balance
  filter, cartridge
  hopper, feeder, chute
  pool, swimming pool
  spa, hot tub, jacuzzi, whirlpool, spa pool
  jets, bubbles
  shower, shower head
  toilet, loo, wc, lavatory, dunny, lav, bog
  sink, basin, washbasin, wash basin
  drain, plughole
  hose, hosepipe, garden hose, hose pipe
  mower, lawnmower, lawn mower
  lawn, grass
  vegetables, veg, veggies, vegies
  flowers, flower bed, flowerbeds
  greenhouse, glasshouse, hothouse
  shed, outhouse
  barn, stable, byre
  coop, henhouse, hen house, chicken coop, chook house
  chickens, hens, chooks
  cattle, cows, herd
  dog, pup, puppy, doggy, pooch, doggo
  cat, kitty, kitten, moggy, puss
  fish tank, aquarium
  feed, food, fodder
  fertiliser, fertilizer, plant food, nutrients
  patio, terrace
  porch, veranda, stoop, verandah
  driveway, drive
  kitchen, kitchenette
  dining room, dining area
  bedroom, bed room
  master bedroom, main bedroom
  guest room, spare room, guest bedroom
  nursery, baby's room
  kids room, children's room, playroom
  laundry room, utility room
  pantry, larder
  wardrobe, closet
  stairs, staircase, stairway, stairwell
  lobby, foyer, reception
  cafeteria, canteen
  meeting room, conference room, boardroom
  workshop, work shop
  storeroom, stockroom, store room
  car park, parking lot, parking
  petrol station, gas station, filling station, servo, service station
  motorway, highway, freeway
  cash machine, atm, cashpoint
  pharmacy, chemist, drugstore
  supermarket, grocery store
  upstairs, upper floor, top floor
  downstairs, ground floor, lower floor
  rear, back
  aft, stern
  port, port side
  centre, center, middle
  top, upper
  bottom, lower
  inner, inside
  outer, outside
  north, northern, north side
  south, southern, south side
  east, eastern, east side
  west, western, west side
  driver, driver's, driver side
  passenger, passenger's, passenger side
  clockwise, cw
  counterclockwise, anticlockwise, counter clockwise
  horizontal, landscape
  vertical, portrait
  heading, course, bearing
  altitude, height, elevation
  incline, gradient, slope
  angle, tilt, pitch
  distance, range, mileage
  weight, mass
  pressure, psi
  voltage, volts
  wattage, watts, power draw
  flow, flow rate
  airflow, air flow
  threshold, limit, trigger point
  setpoint, set point, target
  offset, correction, trim
  sensitivity, responsiveness
  resistance, tension, load
  tempo, bpm, beat
  bass, low end, lows
  treble, high end, highs
  equaliser, equalizer, eq
  microphone, mic, mike
  subtitles, captions, subs, closed captions
  input, source
  projector, beamer
  slide, page
  chapter, section
  podcast, pod
  audiobook, audio book
  radio, tuner
  ringtone, ring tone
  voicemail, answerphone, voice mail, answering machine
  bluetooth, blue tooth
  airplane mode, flight mode, aeroplane mode
  do not disturb, dnd
  standby, sleep mode
  scene, preset, mood
  routine, automation
  schedule, timetable, programme
  delay, wait, lag
  interval, gap, spacing
  reading, measurement, value
  readings, measurements, figures, numbers
  stats, statistics, figures
  total, sum, tally
  score, points, tally
  stock, inventory, supplies
  shopping list, grocery list
  order, ticket, tab
  receipt, slip
  booking, reservation
  visitor, guest, caller
  customer, client, patron
  staff, crew, team, personnel, employees
  carer, caregiver, aide
  nurse, nursing staff
  doctor, physician, doc, gp, medic
  dose, dosage
  tablet, pill, capsule
  blood sugar, glucose, blood glucose
  blood pressure, bp
  oxygen, o2
  carbon dioxide, co2
  air quality, aqi
  steps, step count
  reps, repetitions
  lap, circuit, round
  break, rest, breather
  nap, snooze, doze, kip, siesta
  logbook, log, journal
  entry, record, line
  comment, remark, note
  warning, alert, caution
  maintenance, servicing, upkeep
  safety, health and safety
  emergency, panic, sos
  groceries, grocery, food shopping
  transport, travel, transportation
  utilities, bills
  entertainment, leisure
  dining, eating out, restaurants
  clothing, clothes
  fresh water, clean water, drinking water
  waste water, grey water, gray water
  sparkling, fizzy, carbonated
  decaf, decaffeinated
  soda, pop, soft drink, fizzy drink, soda pop
  fries, chips, french fries, hot chips
  biscuit, cookie, bickie, bikkie
  aubergine, eggplant
  courgette, zucchini
  coriander, cilantro
  grey, gray
  purple, violet
  warm white, soft white
  cool white, cold white
  daylight, day light
  delicates, delicate, gentle wash
  wool, woollens, woolens
  cotton, cottons
  quick wash, fast wash, express wash
  turbo, turbo boost
  manual, by hand
  away, vacation, holiday
  night, nighttime, night time
  day, daytime, day time
  weekdays, workdays, working days
  weekends, weekend
  weekly, every week, once a week
  monthly, every month, once a month
  hourly, every hour, once an hour
  celsius, centigrade
  metric, metric units
  imperial, imperial units
  running, jogging
  cycling, biking, riding
  swimming, swim
  walking, strolling
  hiking, trekking
  strength, weights, weight training
  soccer, football
  easy, beginner
  hard, difficult, tough
  short, brief
  long, lengthy
  wide, broad
  narrow, slim
  thick, chunky
  thin, skinny
  coarse, rough
  firm, stiff
  smooth, even
  steady, constant, continuous
  intermittent, on and off, pulsed
  random, shuffled
  single, one off
  double, dual, twin
  tea, cuppa, cup of tea
  coffee, cup of coffee
  espresso, short black, expresso
  americano, long black
  latte, caffe latte, cafe latte
  mocha, mochaccino
  hot chocolate, cocoa, hot choc, hot cocoa, drinking chocolate
  filter coffee, drip coffee, brewed coffee
  double espresso, doppio, double shot
  iced coffee, ice coffee
  iced tea, ice tea
  herbal tea, tisane, herb tea
  chamomile, camomile
  rooibos, redbush
  skim milk, skimmed milk, nonfat milk, skinny milk
  whole milk, full cream, full fat
  semi skimmed, two percent, reduced fat
  soy, soya
  oat milk, oatmilk
  foam, froth
  frother, foamer, milk frother
  sweetener, sugar substitute
  sparkling water, fizzy water, seltzer, soda water
  still water, flat water
  ice, ice cubes
  orange juice, oj
  milkshake, thickshake
  beer, brewski
  wine, vino, plonk
  champagne, champers
  whisky, whiskey
  liquor, spirits, hard liquor
  alcohol, booze, grog
  cocktail, mixed drink
  cola, coke
  breakfast, brekkie, brekky
  lunch, luncheon, midday meal
  dessert, pudding, afters, pud
  appetiser, appetizer
  main course, main dish
  snack, nibble, bite
  takeaway, takeout, carryout
  sandwich, sarnie, butty, sanga
  potato, spud, tater
  potatoes, spuds, taters, tatties
  baked potato, jacket potato
  mashed potato, mash, mashed potatoes
  crisps, potato chips
  porridge, oatmeal
  yoghurt, yogurt
  ground beef, beef mince, minced beef
  burger, hamburger
  prawns, shrimp
  bell pepper, capsicum, sweet pepper
  spring onion, scallion, green onion
  beetroot, beets
  swede, rutabaga
  chickpeas, garbanzos, garbanzo beans
  sweetcorn, corn, maize
  avocado, avo
  mushrooms, shrooms, mushies
  chilli, chili
  cantaloupe, rockmelon
  chocolate, choc, choccy
  sweets, candy, lollies
  popsicle, ice lolly, icy pole
  ice cream, icecream
  doughnut, donut
  pancakes, hotcakes
  toastie, toasted sandwich, jaffle
  omelette, omelet
  ketchup, catsup
  mayonnaise, mayo
  icing, frosting
  wholemeal, whole wheat, wholewheat
  bun, bap
  leftovers, left overs
  vegetarian, veggie, vego
  vegan, plant based
  crispy, crisp, crunchy
  proof, prove
  saute, pan fry
  puree, blitz, liquidise
  grate, shred
  dice, cube
  peel, pare
  marinate, marinade
  microwave, nuke, zap
  air fryer, airfryer
  slow cooker, crockpot, crock pot
  multicooker, multi cooker
  deep fryer, deep frier, chip fryer
  bread maker, breadmaker, bread machine
  sandwich press, toastie maker, panini press
  juicer, juice extractor
  frying pan, skillet, frypan
  baking tray, baking sheet, cookie sheet
  carafe, pitcher, jug
  countertop, worktop, benchtop
  cupboard, cabinet
  cutlery, silverware, flatware
  dishes, crockery, washing up
  garbage disposal, waste disposal, garburator
  wine cooler, wine fridge, wine chiller
  cool box, esky, chilly bin
  crisper, salad drawer, veg drawer
  fan oven, convection, fan forced
  keep warm, hold warm
  detergent, washing powder, laundry soap
  fabric softener, fabric conditioner, softener
  prewash, pre-wash, pre wash
  spin, spin dry
  synthetics, synthetic fabrics
  bedding, bed linen, bedclothes, linens
  duvet, comforter, doona, quilt
  sportswear, activewear, gym gear
  sweater, jumper, pullover
  trousers, slacks
  sneakers, trainers
  nappy, diaper
  nappies, diapers
  pacifier, dummy, binky
  baby, bub, infant
  creases, wrinkles
  clothesline, washing line
  airer, drying rack, clothes horse
  lint, fluff
  limescale, lime scale
  dustbag, dust bag
  suction, suction power
  robovac, robot vacuum, robot hoover
  charging dock, base station, docking station
  child lock, kiddie lock, childproof lock
  electric blanket, heated blanket
  underfloor heating, floor heating, radiant floor
  wood burner, log burner, wood stove, woodburner
  towel rail, towel warmer, towel rack
  heat pump, heatpump
  space heater, portable heater
  swamp cooler, evaporative cooler, evap cooler
  flue, chimney
  ducts, ducting, ductwork
  frost protection, freeze protection, anti frost
  ceiling light, overhead light, big light
  floor lamp, standard lamp, standing lamp
  bedside lamp, bedside light, nightstand lamp
  desk lamp, desk light
  wall light, sconce, wall lamp
  downlights, recessed lights, can lights, pot lights
  fairy lights, string lights, twinkle lights
  light strip, strip light, lightstrip
  pendant, hanging light, pendant light
  dimmer, dimmer switch
  lightbulb, light bulb, light globe
  power strip, power board, powerboard
  extension lead, extension cord
  fuse box, consumer unit, breaker panel
  power cut, outage, blackout, power failure
  cable, cord
  off peak, off-peak, offpeak
  ensuite, en suite, en-suite
  powder room, half bath
  conservatory, sunroom, sun room
  rec room, rumpus room, games room, game room
  home cinema, home theater, home theatre, media room
  mudroom, mud room, boot room
  deck, decking
  bedside table, nightstand, night table
  bookcase, bookshelf
  carpet, carpeting
  patio door, sliding door
  screen door, flyscreen door
  cat flap, cat door
  dog door, doggy door, dog flap
  letterbox, mailbox, letter box
  postman, mailman, postie
  intercom, entryphone, door phone
  peephole, spyhole
  keypad, key pad
  fob, key fob, keyfob
  keycard, key card, swipe card
  burglar alarm, security alarm, intruder alarm
  smoke alarm, smoke detector
  motion sensor, motion detector, pir, movement sensor
  cctv, security cameras, surveillance cameras
  intruder, burglar, trespasser
  leak, leakage
  ajar, cracked open
  soundbar, sound bar
  subwoofer, woofer
  amplifier, amp
  turntable, record player
  album, lp
  aux, auxiliary, line in
  set top box, cable box
  controller, gamepad
  episode, ep
  adverts, ads, commercials, advertisements
  documentary, doco
  cartoon, toon
  news, headlines, news bulletin
  tv guide, epg, programme guide
  fullscreen, full screen
  resolution, res
  noise cancelling, anc, noise cancellation, noise canceling
  lyrics, song words
  hip hop, hiphop, hip-hop
  screenshot, screen grab, screen capture
  time lapse, timelapse
  slow motion, slow mo, slo-mo, slomo
  panorama, pano
  voice memo, voice note, audio note
  wallpaper, background image
  app, application
  smartwatch, smart watch
  watch face, clock face
  wristband, wrist strap
  stopwatch, stop watch
  speakerphone, speaker phone
  hotspot, tethering
  mobile data, cellular data
  power saving, battery saver, power saver
  vibration, haptics
  information, info
  configuration, config, setup
  diagnostics, diags, self test
  specification, spec
  administrator, admin
  identifier, id
  mum, mom, mother, mam
  dad, father
  grandma, gran, granny, nan, grandmother
  grandpa, grandad, granddad, grandfather
  husband, hubby
  wife, missus
  friend, mate, buddy, pal
  colleague, coworker, workmate
  neighbour, neighbor
  birthday, bday
  christmas, xmas
  afternoon, arvo
  noon, midday
  fortnight, two weeks
  yearly, annually, every year
  treadmill, running machine
  rower, rowing machine, erg
  elliptical, cross trainer
  exercise bike, stationary bike, spin bike
  push ups, press ups, pushups
  sit ups, situps
  pull ups, pullups
  jumping jacks, star jumps
  jump rope, skipping rope
  warmup, warm-up
  cooldown, warm down
  cardio, aerobic exercise
  hiit, interval training
  personal best, pb, personal record
  abs, abdominals
  glutes, gluteals
  quads, quadriceps
  hamstrings, hammies
  shoulders, delts
  stomach, tummy, belly
  lower back, lumbar
  carbohydrates, carbs
  hydration, water intake, fluid intake
  body weight, bodyweight
  sleep, shut-eye, slumber
  massage, rub, rubdown
  ping pong, table tennis
  kilograms, kilos, kg
  kilometres, kilometers, km, klicks
  metres, meters
  litres, liters
  millilitres, milliliters, ml, mils
  millimetres, millimeters, mm
  centimetres, centimeters, cm
  milligrams, mg
  amperes, amps
  rpm, revs
  turn signal, blinker
  indicators, turn signals, blinkers
  high beam, full beam, main beam, brights
  low beam, dipped beam, dipped headlights
  fog lights, fog lamps, foglights
  tail lights, taillights, rear lights
  dome light, courtesy light
  handbrake, parking brake, e-brake
  accelerator, gas pedal
  gearbox, transmission
  gear stick, gear lever, shifter
  wing mirror, side mirror, door mirror
  rearview mirror, rear view mirror
  dashboard, dash
  glovebox, glove compartment, glove box
  seatbelt, seat belt, safety belt
  tailgate, liftgate
  fuel flap, fuel door, gas door
  charge port, charging port
  sat nav, satnav, navigation, nav
  speedometer, speedo
  odometer, odo, milometer
  tachometer, rev counter, tacho
  dashcam, dash cam
  reversing camera, backup camera, rear camera
  cruise control, cruise
  four wheel drive, 4wd
  regen, regenerative braking
  demist, defog
  number plate, license plate, licence plate
  puncture, flat tyre, flat tire
  tow bar, towbar, tow hitch
  truck, lorry
  pickup truck, ute
  motorbike, motorcycle
  motorhome, rv, motor home
  campervan, camper, camper van
  caravan, travel trailer
  e-bike, ebike, electric bike
  pedal assist, pedal assistance
  saddle, bike seat
  kickstand, side stand
  traffic jam, tailback, congestion
  roadworks, road works, roadwork
  detour, diversion
  roundabout, traffic circle
  sidewalk, footpath
  rest stop, rest area
  eta, arrival time
  leisure battery, house battery
  starter battery, start battery, cranking battery
  propane, lpg, bottled gas
  stabilisers, stabilizers
  boat, vessel
  autopilot, auto pilot, autohelm
  nav lights, navigation lights, running lights
  anchor light, riding light
  depth sounder, echo sounder, depth finder
  fishfinder, fish finder
  chartplotter, chart plotter, plotter
  propeller, prop
  outboard, outboard motor
  mainsail, main sail
  foresail, headsail
  gangway, gangplank, passerelle
  jetty, pier, wharf
  harbour, harbor
  moor, tie up, berth
  watermaker, desalinator
  holding tank, black tank
  life jacket, life vest, pfd
  waypoint, way point
  drone, quadcopter, uav
  hover, hold position
  strimmer, weed whacker, whipper snipper, string trimmer
  hedge trimmer, hedge cutter
  secateurs, pruners, pruning shears
  prune, cut back, trim back
  sow, seed
  harvest, reap
  vegetable patch, veg patch, veggie patch, vegetable garden
  polytunnel, hoop house, poly tunnel
  planter, plant pot, flowerpot
  shrubs, bushes
  seedlings, young plants
  soil, dirt
  drip line, dripline, drippers
  rain barrel, water butt
  weedkiller, herbicide, weed killer
  insecticide, bug spray
  grow lights, grow lamps, plant lights
  shade cloth, shade screen, shade net
  fertilise, fertilize
  aerator, air bubbler
  pressure washer, power washer, jet washer
  wheelie bin, wheeled bin
  wheelbarrow, barrow
  rainfall, precipitation
  wind speed, windspeed
  sunrise, sunup, daybreak
  sunset, sundown
  humid, muggy
  paddock, pasture
  livestock, farm animals
  pigs, hogs, swine
  rooster, cockerel
  milking parlour, milking parlor, milking shed
  trough, manger
  manure, muck, dung
  silo, grain bin
  borehole, water well
  plough, plow
  combine harvester, harvester
  quad bike, atv, four wheeler
  muster, round up
  ear tag, eartag
  kibble, dry food
  litter box, litter tray
  kennel, doghouse
  leash, dog lead
  vet, veterinarian
  spanner, wrench
  allen key, hex key
  vice, vise
  workbench, bench
  drill press, pillar drill
  bandsaw, band saw
  mitre saw, miter saw, chop saw, drop saw
  table saw, tablesaw, saw bench
  thicknesser, thickness planer
  dust extractor, dust collector, dust extraction
  shop vac, wet vac
  heat gun, hot air gun
  welder, welding machine
  feed rate, feedrate
  e-stop, emergency stop, estop, kill switch
  workpiece, work piece
  timber, lumber
  aluminium, aluminum
  perspex, plexiglass, acrylic
  plasterboard, drywall, gyprock
  glue, adhesive
  lubricate, lube, grease
  sand, sand down
  fasten, do up
  clamp, clamp down
  retract, pull in, draw in, reel in
  unroll, roll out, unfurl
  fold, fold up, collapse
  unfold, fold out
  eject, spit out, pop out
  forklift, fork lift, lift truck
  loading bay, loading dock
  warehouse, depot
  shelving, racking
  photocopier, copier, copy machine
  photocopy, xerox
  double sided, duplex, two sided
  single sided, simplex, one sided
  black and white, monochrome, greyscale, grayscale
  folder, directory
  presentation, slideshow, slide deck
  whiteboard, white board
  video call, video chat, videocall
  standing desk, sit stand desk
  cubicle, booth
  break room, staff room, tea room, lunchroom
  front desk, reception desk
  badge, id card, lanyard
  manager, supervisor, boss
  janitor, caretaker, custodian
  rota, roster
  timesheet, time sheet
  deadline, due date
  discount, markdown, price cut
  voucher, coupon
  gift card, gift voucher, gift certificate
  barcode, bar code
  stocktake, stock count, inventory count
  out of stock, sold out
  reorder, order more
  supplier, vendor
  contactless, tap to pay
  fitting room, changing room
  carrier bag, shopping bag
  postcode, zip code, postal code
  shipping, postage
  housekeeping, maid service
  prescription, rx
  injection, jab
  vaccination, immunisation, immunization
  iv, intravenous drip
  inhaler, puffer
  nebuliser, nebulizer, neb
  painkiller, pain relief, analgesic, pain reliever
  paracetamol, acetaminophen
  band aid, sticking plaster, bandaid
  vitals, vital signs, obs
  oxygen saturation, sats, spo2, blood oxygen
  ecg, ekg, electrocardiogram
  x-ray, xray, radiograph
  ultrasound, sonogram
  defibrillator, defib, aed
  gurney, stretcher
  wheelchair, wheel chair
  walking frame, zimmer frame
  bed rails, side rails, cot sides
  call bell, call button, nurse call
  operating room, operating theatre
  emergency room, emergency department
  physiotherapy, physio, physical therapy
  checkup, check-up
  nauseous, queasy, nauseated
  dizzy, lightheaded, woozy
  tired, weary, knackered, worn out
  sore, achy, painful
  unwell, ill, poorly
  glasses, spectacles, specs
  laboratory, lab
  sample, specimen
  centrifuge, spin down
  fume hood, fume cupboard
  pipette, pipet, pipettor
  stirrer, stir plate, magnetic stirrer
  thermocycler, thermal cycler, pcr machine
  autoclave, steriliser, sterilizer
  vial, phial
  microplate, well plate
  agitate, shake up
  dilute, water down, thin out
  aspirate, draw up, suck up
  analyse, analyze
  concentration, conc
  magnification, zoom level
  power supply, psu
  frequency, freq
  fog machine, smoke machine
  followspot, follow spot
  house lights, houselights, auditorium lights
  fader, level slider
  mixing desk, mixing console, sound desk, soundboard
  foldback, stage monitors, wedges
  pa system, tannoy, public address
  lapel mic, lav mic, lavalier
  reverb, reverberation
  effects, fx
  metronome, click track
  crossfade, cross fade
  disco ball, mirror ball, glitter ball
  backdrop, backcloth
  teleprompter, autocue
  lectern, podium
  rehearsal, run through, practice run
  vocals, vox
  kick drum, bass drum
  synthesiser, synthesizer, synth
  cosy, cozy, snug
  lukewarm, tepid
  halfway, half way, midway
  completely, fully, all the way, totally
  gradually, little by little, bit by bit
  forward, forwards, ahead
  backward, backwards
  upward, upwards
  downward, downwards
  cash register, cash till
  games console, game console
  stand mixer, food mixer
  bread roll, bread bun
  espresso shot, shot of espresso
  chai, chai tea
  matcha, matcha tea
  black tea, breakfast tea
  peppermint tea, mint tea
  tonic, tonic water
  gin and tonic, g and t
  draught beer, draft beer, tap beer
  alcohol free, non alcoholic, nonalcoholic
  sugar free, sugarless, no sugar
  dairy free, non dairy
  coffee pod, coffee capsule
  coffee grounds, ground coffee
  steam wand, steam arm
  drip tray, spill tray
  travel mug, to go cup, keep cup
  thermos, vacuum flask
  baby formula, formula milk, infant formula
  crushed ice, chipped ice
  broth, bouillon
  casserole, hotpot
  ready meal, tv dinner, microwave meal
  fish fingers, fish sticks
  chicken nuggets, nuggets, nuggies
  bacon, rashers
  pasta bake, baked pasta
  lasagne, lasagna
  bolognese, spag bol
  cupcake, fairy cake
  cornflour, cornstarch
  icing sugar, powdered sugar
  plain flour, all purpose flour
  baking soda, bicarb
  candyfloss, cotton candy, fairy floss
  rotisserie, spit roast
  self clean, self cleaning, auto clean
  dish soap, washing up liquid
  paper towel, kitchen roll
  cling film, plastic wrap
  tinfoil, aluminium foil, aluminum foil
  napkin, serviette
  bin bag, trash bag, garbage bag, bin liner
  toilet paper, loo roll, toilet roll
  facecloth, washcloth, face washer
  hairdryer, hair dryer, blow dryer
  straighteners, flat iron, hair straightener
  curling iron, curling tongs
  shaver, electric razor
  toothbrush, tooth brush
  moisturiser, moisturizer
  sunscreen, suncream, sunblock
  fragrance, scent, aroma
  diffuser, oil diffuser
  deodorise, deodorize, freshen
  odour, odor, smell
  mould, mold
  ioniser, ionizer
  uv, ultraviolet
  infrared, infra red, ir
  dehumidifier, dehum
  chlorinator, chlorine generator
  pool cover, pool blanket
  steam room, steam bath
  cold plunge, ice bath, plunge pool
  rain shower, rainfall shower, overhead shower
  hand shower, handheld shower
  pyjamas, pajamas, pjs
  dressing gown, bathrobe
  underwear, undies
  swimsuit, swimmers, bathers, swimming costume
  backpack, rucksack
  suitcase, travel case
  luggage, baggage
  umbrella, brolly
  sunglasses, sunnies
  lullaby, bedtime song
  bassinet, moses basket
  baby monitor, baby cam
  high chair, highchair
  stairlift, stair lift
  mobility scooter, mobility buggy
  recliner, reclining chair
  armrest, arm rest
  footstool, pouffe
  zero gravity, zero g
  venetians, venetian blinds
  sheers, net curtains, sheer curtains
  french doors, french windows
  window sill, windowsill
  gutters, guttering
  downpipe, downspout
  rooftop, roof top
  carport, car port
  gazebo, garden pavilion
  fire pit, firepit
  patio heater, outdoor heater
  path lights, pathway lights, walkway lights
  streetlight, street light, street lamp
  christmas lights, xmas lights, holiday lights
  multicolour, multicolor, multicoloured, multicolored
  colour temperature, color temperature
  candlelight, candle light
  bedtime, bed time
  lunchtime, lunch time
  dinnertime, dinner time, suppertime
  overnight, through the night
  kilowatts, kw
  kilowatt hours, kwh
  decibels, db
  hertz, hz
  teaspoon, tsp
  tablespoon, tbsp
  ounces, oz
  milliseconds, millis, ms
  antenna, aerial
  router, wifi router
  ethernet, wired network
  usb stick, thumb drive, flash drive, memory stick
  hard drive, hard disk
  power bank, portable charger
  touchscreen, touch screen
  touchpad, trackpad
  webcam, web cam
  screensaver, screen saver
  fingerprint, finger print
  log in, login, sign on
  log out, logout, log off
  spam, junk mail
  inbox, in box
  geofence, geo fence
  pedometer, step counter
  kettlebell, kettle bell
  dumbbells, hand weights
  deadlift, dead lift
  scoreboard, score board
  referee, ref
  jump start, jumpstart
  jumper cables, jump leads
  antifreeze, anti freeze
  screenwash, washer fluid
  mudguard, mud guard
  roof rack, roof bars
  parking space, parking spot, parking bay
  traffic lights, stoplights, traffic signals
  speed camera, speed trap
  toll road, tollway, turnpike
  railway, railroad
  tram, streetcar
  airplane, aeroplane
  starboard, starboard side
  wheelhouse, pilothouse
  bilge, bilges
  seacock, sea cock
  tripod, camera stand
  oscilloscope, o-scope
  multimeter, dmm
  circuit board, pcb
  microcontroller, mcu
  calipers, callipers
  chamfer, bevel
  sandpaper, glasspaper
  nail gun, nailer
  stepladder, step ladder
  cherry picker, boom lift
  excavator, digger
  bulldozer, dozer
  cement mixer, concrete mixer
  dumpster, skip bin
  hard hat, safety helmet
  hi vis, high vis
  leaf blower, garden blower
  snowblower, snow blower, snow thrower
  rototiller, rotavator
  woodchipper, wood chipper
  beehive, hive
  nest box, nesting box
  birdfeeder, bird feeder
  terrarium, vivarium
  heat lamp, basking lamp
  heat mat, heating mat, warming mat
  electric fence, hot wire
  sheepdog, sheep dog
  sprinkler, sprinklers, irrigation, watering
  extractor, extraction, exhaust fan, ventilation
  dripper, drip emitter, drip line
  mister, misting, fogger, fogging
  water butt, rain barrel, rainwater tank
  composter, compost bin
  strimmer, string trimmer, weed whacker, line trimmer
  rotavator, rototiller, tiller
  scarifier, dethatcher
  chipper, woodchipper
  polytunnel, hoop house, high tunnel
  grow light, grow lamp, plant light
  propagator, seed starter
  germination, sprouting
  sow, seed, plant
  seeder, seed drill, planter
  harvest, harvesting, picking
  cutting height, mowing height, deck height
  clippings, grass cuttings
  edging, edge trimming
  boundary, perimeter
  soil, earth, dirt
  fertigation, nutrient dosing
  conductivity, ec
  aerator, aeration, bubbler
  rainfall, rain, precipitation
  anemometer, wind gauge, wind meter
  hygrometer, humidity meter
  barometric pressure, atmospheric pressure, air pressure
  wind vane, weathervane
  frost protection, freeze protection, frost guard
  fountain, water feature
  waterfall, cascade
  chlorinator, chlorine generator, salt cell
  chlorination, chlorine dosing
  filtration, filtering
  salinity, salt level, saltiness
  turbidity, cloudiness
  skimmer, skimming
  wavemaker, wave pump, powerhead
  kibble, dry food, biscuits
  feeder, food dispenser
  cat flap, cat door, kitty door
  leash, lead
  vivarium, viv, reptile enclosure
  basking lamp, basking light, basking spot
  heat mat, heat pad, heating pad
  drinker, waterer, water trough
  pop hole, coop door
  incubation, incubating
  egg turner, egg turning, egg rotation
  candler, candling lamp
  brooder, chick warmer
  apiary, bee yard
  sty, pigsty, pigpen
  slurry, liquid manure
  energiser, energizer, fence charger, fencer
  cattle crush, squeeze chute
  drafting gate, sorting gate
  wormer, dewormer, drench
  auger, screw conveyor, feed screw
  pto, power takeoff
  combine, combine harvester
  baler, hay baler
  spreader, broadcaster
  indicator, blinker, turn signal
  tailgate, liftgate, rear hatch
  accelerator, gas pedal, throttle
  muffler, silencer
  mudguard, fender
  odometer, odo, mileometer
  revs, rpm, engine speed
  regen, regeneration, regenerative braking
  diff lock, differential lock
  four-wheel drive, 4wd, 4x4
  shock absorbers, shocks, dampers
  immobiliser, immobilizer
  dashcam, dash cam, dashboard camera
  dome light, courtesy light, cabin light
  lumbar, lumbar support, lower back
  preconditioning, precondition, pre-conditioning
  recirculation, recirc, recirculating
  idle, tickover, idling
  lorry, truck, hgv
  motorhome, rv, campervan
  slide-out, slideout, slide room
  levelling, leveling
  leisure battery, house battery, domestic battery
  tipper, dump bed, dump body
  tail lift, liftgate
  pedal assist, assistance, assist level
  cadence, pedal rate
  heated grips, grip heaters, grip warmers
  forklift, fork truck, lift truck
  slew, slewing, swing
  gritter, salt spreader
  snowplough, snowplow
  windlass, anchor winch
  autopilot, autohelm, self steering
  livewell, live well, bait tank
  dinghy, tender
  spinnaker, kite
  furl, roll in, furl in
  washdown, deck wash
  foghorn, fog horn, fog signal
  man overboard, mob
  knots, kts
  draught, draft
  holding tank, black tank, sewage tank
  starboard, stbd
  astern, reverse
  undercarriage, landing gear
  transponder, xpdr
  squawk, squawk code, transponder code
  altimeter setting, qnh, baro
  airspeed, air speed
  vertical speed, climb rate
  variometer, vario
  speedbrake, airbrake, speed brake
  waypoint, way point, wpt
  geofence, virtual fence
  return home, rth, fly home
  aeroplane, airplane, aircraft, plane
  de-icing, deicing
  anti-ice, anti-icing
  carb heat, carburettor heat, carburetor heat
  cockpit, flight deck
  gimbal, camera stabiliser, camera stabilizer
  table saw, bench saw, tablesaw
  jointer, surface planer
  rip fence, guide fence
  dust extractor, dust collector, dust extraction, dust collection
  fume extractor, fume extraction, smoke absorber
  feed rate, feedrate, feed speed
  end mill, endmill, milling cutter
  countersink, countersinking
  tapping, thread cutting
  rebate, rabbet
  kerf, cut width
  sandblasting, grit blasting, abrasive blasting
  polishing, buffing
  sharpening, honing
  deburr, deburring
  homing, referencing
  jog, inch, nudge
  backlash, lash
  torque, tightening torque
  calipers, callipers, vernier
  welder, welding machine, welding set
  mig, gmaw
  tig, gtaw
  stick welding, mma, smaw
  wire feed, wire speed
  shielding gas, shield gas
  postflow, post flow, post gas
  soldering iron, solder iron
  heat gun, hot air
  extruder, extrusion
  infill, fill density
  layer height, layer thickness
  retraction, retract
  curing, cure
  air assist, assist air
  engraving, etching
  work light, worklight, task light, work lamp
  pressure washer, power washer, jet wash
  lubrication, lubing, greasing
  lubricant, lube
  interlock, safety interlock
  light curtain, light guard
  moulding, molding
  ejector, knockout
  palletiser, palletizer
  pallet, skid
  labeller, labeler, label applicator
  capper, capping machine
  filler, filling machine
  sealer, sealing machine
  shrink wrap, shrinkwrap
  strapping, banding
  carton, cardboard box
  batch, lot
  rejects, scrap, defects
  throughput, production rate
  downtime, stoppage, down time
  changeover, change over
  takt, takt time
  dwell, dwell time, hold time
  agitator, stirrer, mixer
  agitation, stirring, mixing
  vfd, variable drive, vsd
  solenoid, solenoid valve
  actuator, ram
  end effector, end tool
  suction cup, sucker, vacuum cup
  jam, blockage, clog
  unjam, unblock, unclog
  dock leveller, dock leveler, dock plate
  work order, job ticket, job card
  annealing, anneal
  quenching, quench
  galvanise, galvanize
  anodise, anodize
  stainless, stainless steel, inox
  plywood, ply
  timber, lumber, wood
  chipboard, particleboard
  fibreglass, fiberglass, grp
  polystyrene, styrofoam
  plasterboard, drywall, sheetrock
  teflon, ptfe
  polythene, polyethylene
  tarmac, asphalt, blacktop
  rcf, g force
  autoclave, steam steriliser, steam sterilizer
  microplate, well plate, microtitre plate
  vortex, vortexer, vortex mixer
  sonicate, ultrasonicate
  sonicator, ultrasonic bath
  lyophiliser, lyophilizer, freeze dryer
  rotavap, rotovap, rotary evaporator
  homogeniser, homogenizer
  degas, degassing, deaerate
  titrate, titration
  burette, buret
  absorbance, optical density, od
  dilute, water down, thin
  deionised water, deionized water, di water
  nitrogen, n2
  oscilloscope, scope
  timebase, time base
  signal generator, function generator, sig gen
  amperage, amps
  sample rate, sampling rate
  calibration, cal, calibrating
  analyser, analyzer
  microlitres, microliters
  millilitres, milliliters, ml, mls
  micrometres, micrometers, microns
  infusion, drip, iv
  bolus, bolus dose
  basal, basal rate, background insulin
  syringe driver, syringe pump
  occlusion, blockage
  oximeter, pulse ox, pulse oximeter
  respiratory rate, breathing rate, resp rate
  glucometer, glucose meter
  anaesthetic, anesthetic
  paediatric, pediatric
  injection, jab, shot
  hearing aid, hearing instrument
  tinnitus masker, tinnitus relief
  telecoil, t-coil, hearing loop
  powerchair, power chair, electric wheelchair
  walking frame, zimmer, walker
  patient hoist, patient lift
  trendelenburg, head down
  pillbox, pill organiser, pill organizer, dosette box
  prosthesis, prosthetic, artificial limb
  rehab, rehabilitation
  stimulation, stim
  scaler, ultrasonic scaler
  spittoon, cuspidor
  dummy, pacifier, soother
  breastfeeding, nursing
  letdown, let-down, let down
  shiatsu, kneading
  stepper, stair climber
  cooldown, cool-down, warm down
  stroke rate, spm
  ball machine, ball launcher, ball feeder
  topspin, top spin
  backspin, underspin
  timeout, time out
  half time, halftime
  overtime, extra time
  referee, ref, umpire
  substitution, sub
  sin bin, penalty box
  press-ups, push-ups, pushups
  golf trolley, golf caddy
  rangefinder, range finder
  clay trap, clay thrower
  sunbed, tanning bed
  fog machine, smoke machine, fogger
  hazer, haze machine, haze
  blackout, black out, dbo
  crossfade, cross fade, xfade
  fader, slider
  moving head, moving light, mover
  blacklight, black light, uv light
  cyclorama, cyc
  gel, colour filter, color filter
  fly bar, batten
  revolve, revolving stage
  teleprompter, autocue, prompter
  mixing desk, mixer, mixing console, soundboard
  preamp, preamplifier
  subwoofer, sub
  tremolo, trem
  compression, compressor
  phantom power, 48v, phantom
  high pass, low cut, hpf
  low pass, high cut, lpf
  midrange, mids
  metronome, click track, click
  looper, loop pedal
  overdub, dub
  arpeggiator, arp
  quantise, quantize
  transpose, transposition, key shift
  portamento, glide
  kick drum, bass drum, kick
  hi-hat, hihat, high hat
  stylus, needle
  transparency, passthrough, hear through
  tannoy, pa, public address
  walkie-talkie, two-way radio
  aperture, f-stop, iris
  shutter speed, exposure time
  autofocus, auto focus, af
  white balance, wb
  colour temperature, color temperature, cct
  timelapse, time lapse, time-lapse
  slow motion, slow-mo, slomo
  frame rate, fps, framerate
  stabilisation, stabilization
  flashgun, speedlight, speedlite
  viewfinder, evf
  magnification, zoom, mag
  eyepiece, ocular
  objective, objective lens
  reticle, crosshair, crosshairs, graticule
  polariser, polarizer
  dioptre, diopter
  binoculars, binos
  dew heater, dew strap, dew band
  autoguiding, guiding, autoguider
  right ascension, ra
  declination, dec
  infrared, ir, infra-red
  thermal imager, thermal camera
  keystone, keystone correction
  fryer, deep fryer, frier
  griddle, flat top, plancha
  rotisserie, spit, spit roast
  broiler, salamander, overhead grill
  convection, fan assisted, fan oven
  prover, proofer, proving drawer
  bain marie, steam table
  dehydrator, food dryer
  mincer, meat grinder
  mince, ground meat
  meat probe, food probe, meat thermometer
  core temperature, internal temperature
  keep warm, hold warm, warming
  blast chiller, blast chill, rapid chill
  cold room, coldroom, walk-in cooler
  crisper, salad drawer, vegetable drawer
  group head, grouphead, brew head
  preinfusion, pre-infusion, prewetting
  grind size, coarseness, fineness
  carbonation, fizz, fizziness
  fermenter, fermentor, fermentation vessel
  fermentation, fermenting
  mash tun, mashing vessel
  sparge, sparging
  distil, distill
  pasteurise, pasteurize
  flavour, flavor
  savoury, savory
  slush, slushie, slushy
  till, cash register, register
  cash drawer, till drawer
  card reader, card machine, card terminal
  gratuity, tip
  markdown, price reduction, discount
  sku, stock code, item code
  shelf label, price tag, shelf ticket
  footfall, foot traffic, visitor count
  queue, waiting line
  loyalty card, rewards card
  sold out, unavailable
  laminator, laminating machine
  guillotine, paper cutter
  franking machine, postage meter
  standing desk, sit-stand desk
  hot desk, hotdesk
  letterbox, mailbox, postbox
  feed-in, export, grid export
  soc, charge level
  off-peak, off peak, cheap rate
  tariff, electricity rate
  load shedding, load shed
  power cut, outage, power outage
  backup power, standby power, emergency power
  rcd, gfci, ground fault
  earthing, grounding
  isolator, disconnect switch, isolation switch
  transformer, xfmr
  equalisation, equalization
  trickle charge, maintenance charge, float charge
  underfloor heating, floor heating, radiant floor, ufh
  flow temperature, supply temperature
  hysteresis, deadband, differential
  circulator, circulation pump, circulating pump
  damper, air flap
  wood burner, woodstove, log burner
  paraffin, kerosene
  heat recovery, mvhr, hrv
  refrigerant, refrigerant gas
  dehumidification, dehumidifying
  humidification, humidifying
  louvres, louvers, slats
  borehole, well, bore
  softener, water softener
  reverse osmosis, ro
  limescale, scale buildup
  sluice, sluice gate, penstock
  check valve, non-return valve
  flowmeter, flow meter
  sewage, wastewater, effluent
  overflow, overspill
  booster, booster pump
  cctv, surveillance, security cameras
  keypad, key pad, pin pad
  keycard, key card, access card, swipe card
  maglock, magnetic lock
  door strike, electric strike, door release
  boom gate, barrier arm, boom barrier
  turnstile, turnstyle
  anpr, alpr, plate recognition
  tamper, tampering
  lockdown, lock down
  evacuation, evac
  entry delay, entrance delay
  child lock, childlock, child safety
  fingerprint, finger print, thumbprint
  strongbox, safe
  locomotive, loco
  points, turnout
  carriage, railcar, coach
  uncouple, decouple
  level crossing, grade crossing
  teddy, teddy bear
  carousel, merry-go-round
  bubble machine, bubble blower
  draughts, checkers
  dice, die
  joystick, control stick
  gamepad, game controller
  rumble, haptics, vibration
  overlocker, serger
  presser foot, sewing foot
  backstitch, reverse stitch, backtack
  tacking, basting
  zigzag, zig zag, zig-zag
  buttonhole, button hole
  thread cutter, thread trimmer
  embroidery, embroidering
  fabric, cloth, textile
  wadding, batting
  cast off, bind off
  potter's wheel, pottery wheel, throwing wheel
  bisque, biscuit firing, bisque firing
  ramp rate, heating rate
  airbrush, air brush
  vinyl cutter, cutting plotter
  jewellery, jewelry
  rock tumbler, stone polisher
  towel rail, towel warmer, towel radiator
  diffuser, aroma diffuser, scent diffuser
  waste disposal, garbage disposal, disposer
  anti-crease, wrinkle guard, crease guard
  oscillation, oscillating, swing
  sterilisation, sterilization, sterilising, sterilizing
  disinfection, sanitising, sanitizing
  descaling, decalcification, deliming
  defrosting, thawing
  rotation, rotating, turning
  inflation, inflating
  diagnostics, self test, self check
  firmware, device software
  sheers, net curtains, voiles
  flyscreen, insect screen, bug screen
  crawlspace, crawl space
  guttering, gutters, eavestrough
  skirting, baseboard, skirting board
  porch light, porch lamp
  power strip, extension lead, powerboard
  cord, flex, power cable
  peephole, spyhole, door viewer
  anti-snore, snore relief
  firmness, hardness
  massager, massage unit
  sunrise alarm, dawn simulator, wake light
  bidet, washlet
  half flush, small flush, eco flush
  deodoriser, deodorizer
  vapour, vapor
  mirror heater, mirror demister, mirror defogger
  spin speed, spin rate
  extra rinse, additional rinse, rinse plus
  synthetics, easy care, permanent press
  handwash, hand wash
  drum clean, tub clean
  rinse aid, rinse agent
  delayed start, delay start, start delay
  self clean, self-cleaning, auto clean
  pyrolysis, pyrolytic clean
  dust bin, dustbox, dust cup
  brush roll, brush bar, beater bar
  spot clean, spot cleaning
  no-go zone, keep-out zone, exclusion zone
  charging dock, docking station, charging base
  mopping, wet cleaning
  vacuuming, hoovering
  ironing, pressing
  steamer, garment steamer
  water flosser, oral irrigator
  curling iron, curling tongs, curler
  clippers, hair clippers
  mowing, grass cutting
  mulching, mulch
  pruning, trimming, cutting back
  weeding, weed removal
  flowering, bloom, blooming
  vegetative, veg stage
  photoperiod, light cycle, day length
  soil moisture, soil wetness
  rain delay, rain pause, rain hold
  soaker hose, seep hose, weeping hose
  raised bed, planter box
  hedge, hedgerow
  chainsaw, chain saw
  log splitter, wood splitter
  parasol, patio umbrella, sun umbrella
  bug zapper, insect killer, fly zapper
  repeller, deterrent, scarer
  birdbath, bird bath
  birdhouse, bird box
  winterise, winterize
  clarifier, uv clarifier
  ozonator, ozone generator, ozoniser
  orp, redox
  alkalinity, carbonate hardness, kh
  superchlorinate, shock dose
  swim jet, counter current, swim current
  pool cleaner, pool robot, pool vac
  top-off, auto top-off, ato
  moonlight, moon light, lunar light
  airstone, air stone
  dosing pump, doser, metering pump
  treat, snack, titbit, tidbit
  feeding, mealtime, feed time
  microchip, id chip
  curfew, lock-in time
  grooming, brushing
  waterer, water dispenser
  roost, perch
  poultry, fowl
  calving, calf birth
  oestrus, estrus
  rumination, cud chewing
  teat dip, teat disinfectant
  milk yield, milk production
  bulk tank, milk tank, milk vat
  cluster, milking unit
  footbath, foot bath, hoof bath
  scraper, manure scraper
  horse walker, hot walker
  stall, loose box
  horsebox, horse trailer, horse float
  headcollar, halter
  silage, ensilage
  ration, feed allowance
  shearing, clipping
  rapeseed, canola, oilseed rape
  lucerne, alfalfa
  header, cutting platform
  headland, turn row
  swath, windrow
  tedder, hay turner
  three-point hitch, three-point linkage
  autosteer, auto steer, auto steering
  application rate, spray rate
  seed rate, seeding rate, sowing rate
  center pivot, centre pivot, pivot irrigator
  grain dryer, grain drier
  weighbridge, truck scale
  lane assist, lane keeping, lane keep
  traction control, tcs
  stability control, esc, esp
  hill hold, hill start, hill assist
  hill descent, descent control
  parking sensors, park assist, parking aid
  head-up display, hud, heads-up display
  rearview mirror, rear view, rear-view mirror
  sidelights, parking lights
  brake lights, stop lights, stop lamps
  light bar, lightbar
  ambient lighting, mood lighting, ambient light
  ventilated seat, cooled seat, seat cooling
  heated wheel, wheel heater, wheel warmer
  footwell, foot well
  convertible top, soft top, convertible roof
  frunk, front trunk
  fuel flap, fuel door, filler flap
  charge port, charging port, charge flap
  fuel economy, fuel consumption, mpg
  trip meter, tripmeter, trip odometer
  adblue, def, exhaust fluid
  dpf, particulate filter
  block heater, engine heater, engine preheater
  glow plugs, glowplugs
  carburettor, carburetor, carb
  turbocharger, turbo
  ride height, suspension height
  running board, side step
  roof rack, roofrack
  tonneau, bed cover
  retarder, auxiliary brake
  tachograph, tacho
  reefer, refrigerated trailer
  landing legs, trailer legs
  outriggers, stabiliser legs, stabilizer legs
  kneel, kneeling
  destination sign, headsign, destination blind
  taxi, cab
  taximeter, fare meter
  e-scooter, electric scooter
  derailleur, mech
  dropper, dropper post
  walk assist, walk mode, push assist
  pannier, saddlebag
  snowmobile, snow machine
  golf cart, golf buggy
  fault code, error code, trouble code, dtc
  tyre pressure, tire pressure
  inflator, tyre pump, tire pump
  wheel alignment, tracking
  car lift, vehicle lift, car hoist
  pavement, sidewalk
  pedestrian crossing, crosswalk
  bow thruster, bowthruster
  trim tabs, trim planes
  trolling motor, electric outboard
  spot lock, virtual anchor, position hold
  anchor alarm, anchor watch, drag alarm
  rode, anchor line
  masthead light, steaming light
  tricolour, tricolor
  spreader lights, deck lights
  swim platform, bathing platform
  bimini, bimini top
  centreboard, centerboard
  kicker, vang, boom vang
  gybe, jibe
  tack, come about, go about
  reef, shorten sail
  seacock, sea cock, hull valve
  macerator, macerator pump
  porthole, portlight
  saloon, main cabin
  vhf, marine radio
  sonar, sounder
  radome, radar dome
  liferaft, life raft
  lifejacket, life jacket, life vest, pfd
  ballast, ballast tanks
  pot hauler, trap hauler
  leeward, downwind
  windward, upwind
  takeoff, take-off, liftoff
  landing, touchdown
  go-around, missed approach
  taxiing, taxying
  glideslope, glide slope, glide path
  localiser, localizer
  pitot heat, probe heat
  autothrottle, autothrust
  apu, auxiliary power
  gpu, ground power
  magnetos, mags
  heading bug, heading select
  elevator trim, pitch trim
  anti-collision, anticollision, anti-collision lights
  airfield, aerodrome
  glider, sailplane
  helicopter, heli, chopper
  parachute, chute
  jet bridge, jetway, airbridge
  pushback, push back
  failsafe, fail-safe, fail safe
  obstacle avoidance, collision avoidance
  orbit, circle
  payload, cargo
  telemetry, telem
  gyro, gyroscope
  compass, magnetometer
  gps, gnss
  latitude, lat
  longitude, lon
  jigsaw, jig saw, sabre saw
  reciprocating saw, recip saw, sawzall
  angle grinder, disc grinder
  linisher, belt grinder
  spindle moulder, shaper
  hammer mode, percussion, hammer action
  hex key, allen key, allen wrench
  grub screw, set screw
  circlip, snap ring, retaining ring
  clamp, cramp
  unclamp, release clamp
  tailstock, tail stock
  leadscrew, lead screw
  cross slide, cross-slide
  parting off, parting, cutoff
  facing, face cut
  roughing, rough cut
  finishing pass, finish cut
  peck drilling, pecking
  tool changer, toolchanger, atc
  tool offset, tool compensation
  work zero, work origin, datum
  touch off, touch-off
  rapids, rapid traverse
  feed hold, feedhold
  dry run, air cut, test run
  toolpath, tool path
  g-code, gcode
  swarf, chips, shavings
  blast gate, dust gate
  press brake, bending brake, folder
  backgauge, back gauge, backstop
  plasma cutter, plasma torch
  waterjet, water jet
  spot welder, spot welding
  filler rod, welding rod
  earth clamp, ground clamp
  desolder, unsolder
  reflow, reflowing
  bed levelling, bed leveling, tramming
  part cooling, part fan
  spool, reel
  supports, support material
  spray booth, paint booth
  spray gun, paint sprayer
  powder coat, powder coating
  varnish, clear coat
  compactor, wacker plate, plate compactor
  scaffold, scaffolding
  spirit level, bubble level
  tape measure, measuring tape
  stud finder, stud detector
  borescope, inspection camera, snake camera
  overhead crane, bridge crane
  luffing, luff
  telehandler, telescopic handler
  pallet truck, pallet jack
  sideshift, side shift
  forks, tines
  andon, andon light
  stack light, tower light, signal tower
  lockout, lock out, loto
  hmi, operator panel
  teach pendant, teach box
  cobot, collaborative robot
  diverter, deflector
  sorter, sortation
  checkweigher, check weigher
  bagger, bagging machine
  stretch wrapper, pallet wrapper
  depalletiser, depalletizer
  unwinder, unwind
  rewinder, winder
  slitter, slitting
  sieve, sifter
  pulveriser, pulverizer
  pelletiser, pelletizer
  granulator, granulating
  cip, in-place cleaning
  blowdown, blow down
  condensate, condensed water
  depressurise, depressurize
  energise, energize
  de-energise, de-energize, deenergize
  demagnetise, demagnetize, degauss
  pneumatic, air powered
  hydraulics, hydraulic system
  gasket, seal
  bushing, bush
  cog, gearwheel
  pulley, sheave
  limit switch, endstop, end stop
  proximity sensor, prox, proximity switch
  photocell, photo eye, photoeye
  load cell, loadcell, weight sensor
  uptime, up time
  runtime, run time, running time
  operating hours, running hours, hour meter
  part count, piece count
  tolerance, allowable deviation
  inspection, examination
  quarantine, quality hold
  overload, overloading
  overheat, overheating, overtemperature
  overcurrent, over current
  undervoltage, low voltage
  shaker, shaking platform
  stir bar, flea, stirring bar
  heat block, dry bath, heating block
  water bath, waterbath
  biosafety cabinet, safety cabinet, bsc
  laminar hood, clean bench, flow hood
  cleanroom, clean room
  desiccator, dry cabinet
  desiccant, drying agent
  cryo, cryogenic
  liquid nitrogen, ln2
  autosampler, auto sampler
  spectrophotometer, spectro
  wavelength, lambda
  denature, denaturation
  elute, elution
  eluent, mobile phase
  aliquot, subsample
  decant, pour off
  equilibrate, equilibration
  neutralise, neutralize
  oxidise, oxidize
  crystallise, crystallize
  vaporise, vaporize
  centrifugation, centrifuging
  conical flask, erlenmeyer
  microtube, eppendorf, microfuge tube
  coverslip, cover slip, cover glass
  brightfield, bright field
  darkfield, dark field
  fluorescence, fluorescent
  z-stack, focus stack
  sulphur, sulfur
  sulphate, sulfate
  caustic soda, sodium hydroxide, lye
  bleach, hypochlorite
  isopropanol, ipa, isopropyl alcohol
  carbon monoxide, co gas
  hydrogen sulphide, hydrogen sulfide, h2s
  particulates, particulate matter
  dissolved oxygen, dissolved o2
  dew point, dewpoint
  relative humidity, rh
  geiger counter, radiation meter
  dosimeter, dose meter
  waveform, wave shape
  sine, sinewave, sine wave, sinusoid
  sawtooth, saw wave
  attenuation, attenuator
  peak hold, max hold
  autorange, auto range, autoranging
  autoscale, autoset, auto scale
  datalogger, data logger
  logging, data recording
  average, mean, avg
  ventilator, breathing machine
  tidal volume, breath volume
  fio2, oxygen fraction, inspired oxygen
  concentrator, oxygen concentrator
  cannula, nasal prongs
  suctioning, aspiration
  dialysis, haemodialysis, hemodialysis
  ultrafiltration, fluid removal
  haemoglobin, hemoglobin, hb
  hypo, hypoglycaemia, hypoglycemia
  apnoea, apnea
  oedema, edema
  foetal, fetal
  orthopaedic, orthopedic
  ultrasound, sonography
  diathermy, electrocautery, cautery
  coagulation, coag
  insufflation, insufflating
  examination couch, exam table
  sphygmomanometer, bp monitor, bp cuff
  prescription, script, rx
  vaccine, vaccination, immunisation, immunization
  bandage, dressing
  plaster, band-aid, bandaid
  adrenaline, epinephrine
  salbutamol, albuterol
  nausea, queasiness, sickness
  dizziness, lightheadedness
  fatigue, tiredness
  seizure, fit, convulsion
  bowel movement, poo, poop, stool
  urine, wee, pee
  fall alarm, fall detector, fall detection
  pendant alarm, personal alarm, medical alert
  grab rail, grab bar
  rollator, wheeled walker
  walking stick, cane
  commode, toilet chair
  reposition, repositioning
  care home, nursing home
  magnifier, reading magnifier
  screen reader, voiceover
  speech rate, speaking rate, talking speed
  high contrast, enhanced contrast
  font size, text size
  baby monitor, baby alarm
  bottle warmer, milk warmer
  formula, baby milk, infant formula
  expressing, pumping
  burping, winding
  heat pack, hot pack
  sauna heater, sauna stove
  chromotherapy, colour therapy, color therapy
  meditation, mindfulness
  breathwork, breathing exercise
  intervals, interval training
  split, split time
  dumbbell, dumbell
  pull-ups, pullups
  sit-ups, situps
  punchbag, punching bag, heavy bag
  elevation gain, ascent, climb
  pitching machine, bowling machine
  shuttlecock, shuttle, birdie
  sidespin, side spin
  tiebreak, tie break, tiebreaker
  home team, home side, hosts
  away team, visitors, away side
  goalkeeper, goalie, keeper
  shot clock, possession clock
  stoppage time, injury time, added time
  leaderboard, standings, rankings
  pinsetter, pinspotter
  bumpers, gutter guards
  chairlift, chair lift
  snow gun, snow cannon, snowmaker
  piste, ski run
  resurfacer, zamboni
  bite alarm, bite indicator
  nitrox, enriched air
  decompression, deco
  footlights, foot lights
  uplighters, uplights, uplighting
  chase, chaser
  grandmaster, grand master, master fader
  submaster, sub master
  fade time, transition time
  pyro, pyrotechnics
  confetti cannon, confetti launcher
  low fog, ground fog
  main curtain, house curtain, tabs
  intermission, interval
  rehearsal, run-through
  soundcheck, sound check
  talkback, talk back
  in-ears, iems, in-ear monitors
  tally light, on-air light
  lower third, name strap
  livestream, live stream
  chroma key, green screen
  vision mixer, video switcher
  video wall, led wall
  aspect ratio, screen ratio
  lip sync, audio delay, av sync
  surround, surround sound
  dialogue, dialog
  crossover, xover
  de-esser, deesser
  pitch correction, autotune
  harmoniser, harmonizer
  wah, wah-wah
  footswitch, foot switch, foot pedal
  sustain pedal, damper pedal
  oscillator, osc
  cutoff, cutoff frequency
  semitone, half step
  crotchet, quarter note
  quaver, eighth note
  count-in, count in, pre-count
  backing track, accompaniment
  gapless, seamless playback
  squelch, sql
  transmit, tx
  receive, rx
  rotator, antenna rotor
  analogue, analog
  normalise, normalize
  exposure compensation, exposure comp, ev comp
  bracketing, bracket
  burst mode, continuous shooting
  self timer, self-timer, shutter delay
  intervalometer, interval timer
  telephoto, tele
  macro, close-up, closeup
  nd filter, neutral density
  zebras, zebra stripes
  peaking, focus peaking
  softbox, soft box
  modelling light, modeling light
  memory card, sd card
  night vision, night sight
  collimate, collimation
  finderscope, finder scope, finder
  polar alignment, polar align
  azimuth, az
  dark frames, darks
  flat frames, flats
  spectacles, glasses, eyeglasses
  enlarger, photo enlarger
  microwave, microwave oven
  waffle iron, waffle maker
  stick blender, hand blender, immersion blender
  vacuum sealer, vac sealer, vacuum packer
  sous vide, sous-vide
  combi oven, combi steamer, combi
  heat lamp, warming lamp
  browning, toast level, toast shade
  sear, searing
  saute, sauté, sautéing
  caramelise, caramelize
  smoker, smokehouse
  puree, purée, liquidise, liquidize
  pressure release, steam release
  fast freeze, super freeze, quick freeze
  water cooler, water chiller
  kegerator, keg fridge
  glasswasher, glass washer
  portafilter, group handle
  tamp, tamping
  carafe, coffee pot, coffee jug
  cafetiere, french press
  pour over, pourover, pour-over
  roaster, coffee roaster
  specific gravity, gravity, sg
  cold crash, cold crashing
  wort chiller, wort cooler
  demijohn, carboy
  mocktail, virgin cocktail
  cordial, squash
  soft serve, soft-serve, whippy
  ice lolly, popsicle, ice pop
  rocket, arugula
  ketchup, catsup, tomato sauce
  starter, appetiser, appetizer
  expiry, expiration, use by
  eat in, dine in
  drive-through, drive-thru, drive thru
  checkout, check-out
  self checkout, self-checkout, self scan
  contactless, tap payment
  cashback, cash back
  layaway, lay-by
  takings, revenue, sales
  cash up, cashing up
  banknote, bank note
  reorder, re-order
  backorder, back order
  promotion, promo, special offer
  shelving, racking, shelves
  display case, showcase
  signage, digital signs
  housekeeping, maid service, room cleaning
  launderette, laundromat
  shredder, paper shredder
  hole punch, hole puncher
  collate, collated, collation
  toner, toner cartridge
  paper tray, paper drawer, paper cassette
  fax, facsimile
  speakerphone, speaker phone, hands-free
  call forwarding, call divert
  screen share, screen sharing, screen mirroring
  time clock, punch clock
  timesheet, time sheet, timecard
  occupancy, headcount
  escalator, moving stairs
  photovoltaic, solar pv
  wind turbine, wind generator
  charge controller, solar regulator
  battery bank, battery pack
  powerbank, power bank
  ups, battery backup
  transfer switch, changeover switch
  islanding, island mode
  off-grid, off grid
  peak shaving, peak lopping
  curtailment, curtail
  busbar, bus bar
  substation, sub station
  three phase, three-phase
  surge protector, surge suppressor
  lithium, li-ion, lithium ion
  discharge, discharging
  cell balancing, balancing
  storage heater, night storage
  legionella cycle, anti-legionella, thermal disinfection
  weather compensation, outdoor reset
  setback, set back
  trv, radiator valve
  air handler, ahu
  economiser, economizer
  pilot light, pilot flame
  igniter, ignitor
  ash pan, ashpan
  sump pump, drainage pump
  lift station, pumping station
  septic, septic tank
  floodgate, flood gate
  hydrant, fire hydrant
  stop tap, stopcock, main shutoff
  mixing valve, blending valve, tempering valve
  relief valve, safety valve
  expansion vessel, expansion tank
  float switch, level switch
  desalination, desal
  flocculant, floc
  settling tank, sedimentation tank
  potable, drinkable
  backflow, back flow
  glass break, glassbreak
  door contact, door sensor
  panic button, duress button
  stay mode, home mode, part arm
  exit delay, leave delay
  call point, pull station
  fire suppression, fire extinguishing
  muster point, assembly point
  roller shutter, rolling shutter
  bollard, security post
  padlock, pad lock
  auto lock, autolock, automatic locking
  passage mode, free passage
  face recognition, facial recognition, face id
  privacy mask, privacy zone
  tripwire, line crossing
  patrol, guard tour
  break-in, burglary, intrusion
  authorise, authorize
  allowlist, whitelist
  blocklist, blacklist, denylist
  audit trail, audit log
  trainset, train set, model railway
  slot car, slot racer
  remote control, radio control, rc
  somersault, flip
  plushie, soft toy, stuffed animal, cuddly toy
  doll's house, dollhouse, dolls house
  ferris wheel, big wheel
  dodgems, bumper cars
  bouncy castle, bounce house
  claw machine, crane game
  pinball, pinball machine
  foosball, table football
  multiplayer, multi-player
  high score, top score, hi score
  difficulty, skill level
  hint, clue
  quiz, trivia
  storytime, story time
  bobbin winder, bobbin winding
  needle threader, threader
  feed dogs, feed teeth
  stitch length, stitch size
  hemming, hem
  overlock, serge, overcast
  hoop, embroidery frame
  yarn, knitting wool
  heat press, transfer press
  screen printing, silkscreen
  pyrography, wood burning
  embossing, emboss
  glazing, glaze
  pugmill, pug mill
  modelling, modeling
  watercolour, watercolor
  customise, customize
  optimise, optimize
  initialise, initialize
  maximise, maximize
  minimise, minimize
  stabilise, stabilize
  factory reset, factory defaults, master reset
  pairing, pairing mode
  hotspot, hot spot, access point
  key lock, keylock, button lock
  auto off, auto shutoff, automatic shutdown
  power saving, power save, battery saver
  diameter, dia
  purification, purifying
  ionisation, ionization
  pressurisation, pressurization
  pasteurisation, pasteurization, pasteurising, pasteurizing
  homogenisation, homogenization
  atomiser, atomizer
  atomisation, atomization, atomising, atomizing
  synchronisation, synchronization, syncing
  magnetise, magnetize
  tenderise, tenderize
  sanitiser, sanitizer
  fertilising, fertilizing, fertilisation, fertilization
  visualiser, visualizer, document camera
  digitiser, digitizer
  randomiser, randomizer
  motorised, motorized
  circulation, circulating
  drainage, draining
  evaporation, evaporating
  dehydration, dehydrating
  refrigeration, chilling
  distillation, distilling
  dilution, diluting
  illumination, lighting
  ignition, igniting
  acceleration, accel
  deceleration, decel
  deflation, deflating
  alignment, aligning
  tensioning, tightening
  activation, activating
  detection, sensing
  dispensing, pouring
  spraying, spray application
  rinsing, rinse cycle
  soaking, presoak, pre-soak
  backwashing, backflushing, backflush
  purging, purge cycle
  priming, prime cycle
  preheating, pre-heating, prewarming
  reheating, rewarming
  steeping, infusing
  frothing, foaming
  grinding, milling
  grilling, broiling
  proving, proofing
  charging, recharging
  refuelling, refueling, fuelling, fueling
  dimming, dim level
  flashing, blinking
  zeroing, taring
  winching, hoisting
  labelling, labeling
  pollination, pollinating
  fumigation, fumigating
  ripening, maturing
  ageing, aging
  grading, sizing
  dehusker, huller, dehuller
  destoner, pitter
  destemmer, destalker
  peeler, peeling machine
  slicer, slicing machine
  dough sheeter, pastry brake
  sausage stuffer, sausage filler
  honey extractor, honey spinner
  cider press, apple press
  cream separator, milk separator
  grease trap, grease interceptor
  sneeze guard, food shield
  plate warmer, dish warmer
  urn, water boiler, tea urn
  drinking fountain, water fountain, bubbler
  bottle filler, refill station
  hand dryer, hand drier
  soap dispenser, soap pump
  cling film, plastic wrap, clingfilm
  baking paper, parchment paper
  plain flour, all-purpose flour
  gluten free, gluten-free, gf
  dairy free, dairy-free, non-dairy
  sugar free, sugar-free, sugarless
  alcohol free, non-alcoholic
  room temperature, room temp
  well done, well-done
  soft boiled, soft-boiled
  hard boiled, hard-boiled
  recycling, recyclables
  food waste, kitchen scraps
  incinerator, waste burner
  parking meter, pay station
  car wash, carwash
  underbody, underside, undercarriage
  fuel pump, petrol pump, gas pump
  jerrycan, jerry can
  antifreeze, anti-freeze
  engine oil, motor oil
  spark plug, sparkplug
  fan belt, drive belt
  tailpipe, exhaust pipe
  hubcap, wheel trim
  wheel nuts, lug nuts
  sun visor, sunvisor
  cup holder, cupholder
  armoured, armored
  child seat, car seat
  central locking, power locks
  electric windows, power windows
  keyless entry, passive entry
  remote start, remote starter
  speed limiter, governor
  limp mode, limp home
  sport mode, sports mode
  off-road, offroad, off road
  towing, trailering
  blind spot, blindspot
  coasting, freewheeling
  handlebars, handlebar, bars
  chainring, chain ring, chainwheel
  turbo trainer, bike trainer, indoor trainer
  hoverboard, balance board
  skateboard, skate board
  paddleboard, paddle board
  jet ski, jetski, personal watercraft
  airbed, air mattress, air bed
  cool box, coolbox, esky
  head torch, headlamp, headtorch
  campsite, campground
  trail camera, trail cam, game camera
  metal detector, metal locator
  ground balance, ground balancing
  discrimination, discrim
  pinpointer, pinpoint probe
  rain gauge, pluviometer
  wind chill, windchill
  gusts, wind gusts
  uv index, uvi
  dusk, nightfall
  dawn, daybreak, first light
  high tide, high water
  low tide, low water
  seismometer, seismograph
  inclinometer, clinometer, tilt meter
  manometer, pressure gauge
  pyrometer, infrared thermometer
  light meter, lux meter
  sound meter, decibel meter, spl meter
  clamp meter, current clamp, amp clamp
  insulation tester, megger
  ammeter, amp meter
  voltmeter, volt meter
  wattmeter, power meter
  dynamometer, dyno
  breathalyser, breathalyzer
  accelerometer, g sensor
  test chamber, climate chamber, environmental chamber
  stepper motor, stepping motor
  servo, servomotor, servo motor
  heatsink, heat sink
  peltier, thermoelectric cooler, tec
  heating element, heater element
  pushbutton, push button
  indicator light, indicator lamp, status light
  readout, read-out
  e-ink, e-paper, epaper
  e-reader, ereader, ebook reader
  dictaphone, voice recorder
  transcription, transcript
  voice prompts, voice guidance, spoken prompts
  key tones, key beeps, button sounds
  quiet hours, quiet time
  parental controls, parental lock
  guest network, guest wifi
  signal strength, rssi
  qr code, qr
  serial number, serial
  username, user name
  time zone, timezone
  daylight saving, summer time, dst
  fortnightly, biweekly
  overnight, all night
  clockwork, wind-up
  carillon, bell chimes
  belfry, bell tower
  lectern, reading stand
  megaphone, bullhorn, loudhailer
  music box, musical box
  jukebox, juke box
  karaoke, singalong, sing-along
  drum machine, beat box, rhythm machine
  sequencer, step sequencer
  sustain, sustaining
  detune, detuning
  pitch bend, pitchbend
  mod wheel, modulation wheel
  aftertouch, after touch
  plectrum, guitar pick
  whammy bar, tremolo arm
  cab sim, cabinet simulator
  murphy bed, wall bed
  loft ladder, attic ladder
  dumbwaiter, service lift
  room divider, partition
  smart glass, switchable glass, privacy glass
  tint, tinting
  frosted, obscured
  matt, matte
  glossy, gloss, shiny
  see-through, transparent
  waterproof, watertight
  airtight, hermetic
  flammable, inflammable
  cordless, battery powered
  handheld, hand-held
  heavy duty, heavy-duty
  light duty, light-duty
  lengthwise, lengthways, longitudinal
  crosswise, crossways, transverse
  sideways, lateral
  upside down, inverted
  nearside, kerbside, curbside
  kerb, curb
  storey, floor level
  fibre, fiber
  calibre, caliber
  catalogue, catalog
  licence, license
  defence, defense
  manoeuvre, maneuver
  sledge, sled
  siphon, syphon
  adapter, adaptor
  disc, disk
