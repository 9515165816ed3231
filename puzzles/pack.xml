<pack format="1" id="campaign" title="The campaign"
  ending="The dome stands open, and the stars are where she left them. Clear tonight, you write in the log."
  epilogue="Not one window is dark. They can see it from the coast, and steer by it. Thank you for playing.">
  <chapter title="Mirrors" hue="218" look="gatehouse"
    opening="The observatory has been dark for forty winters. In the gatehouse, one lamp still answers."
    closing="A window shows gold above the road. Down in the valley, someone stops to look.">
    <room file="reflection/01-first-light.xml" x="-1" y="-4"/>
    <room file="reflection/02-one-step-back.xml" x="-1" y="-3"/>
    <room file="reflection/03-plait.xml" x="-1" y="-2"/>
    <room file="reflection/04-watch-your-back.xml" x="-2" y="-2"/>
    <room file="reflection/05-give-and-take.xml" x="-2" y="-3"/>
  </chapter>
  <chapter title="Rails" hue="195" look="library"
    opening="In the library the mirrors run on rails, like the ladders. Someone oiled them before leaving."
    closing="There is light enough to read by. The last entry in the log says only: clear tomorrow.">
    <room file="reflection/06-right-on-track.xml" x="-3" y="-3"/>
    <room file="reflection/07-ducks-and-drakes.xml" x="-4" y="-3"/>
    <room file="reflection/08-elbow-room.xml" x="-4" y="-2"/>
    <room file="reflection/09-cut-to-fit.xml" x="-3" y="-2"/>
    <room file="reflection/10-round-robin.xml" x="-3" y="-1"/>
  </chapter>
  <chapter title="Glass" hue="172" look="glasshouse"
    opening="Frost has furred the glasshouse panes. Light goes through here, but never quite straight."
    closing="The panes drip. Under a bench, a lemon tree has kept one leaf.">
    <room file="refraction/01-sidestep.xml" x="-4" y="-1"/>
    <room file="refraction/02-over-the-hill.xml" x="-5" y="-1"/>
    <room file="refraction/03-thick-and-thin.xml" x="-5" y="0"/>
    <room file="refraction/04-breaking-ranks.xml" x="-4" y="0"/>
    <room file="refraction/05-changing-lanes.xml" x="-3" y="0"/>
  </chapter>
  <chapter title="Shares" hue="140" look="library"
    opening="Twelve clerks worked these desks, and had one lamp between them."
    closing="Every desk has its share, and the lamp is none the poorer.">
    <room file="reflection/11-second-helping.xml" x="-3" y="1"/>
    <room file="reflection/12-common-ground.xml" x="-4" y="1"/>
    <room file="reflection/13-over-the-wall.xml" x="-5" y="1"/>
    <room file="reflection/14-sorting-office.xml" x="-5" y="2"/>
    <room file="reflection/15-every-last-drop.xml" x="-4" y="2"/>
  </chapter>
  <chapter title="Trapped Light" hue="205" look="cistern"
    opening="Steps lead down to the cistern. Light that enters here may find no way out."
    closing="Ripples of light cross the vault. Somewhere a pump clears its throat.">
    <room file="refraction/06-about-turn.xml" x="-4" y="3"/>
    <room file="refraction/07-sheep-and-goats.xml" x="-3" y="3"/>
    <room file="refraction/08-wiretap.xml" x="-3" y="2"/>
    <room file="refraction/09-odds-and-evens.xml" x="-2" y="2"/>
    <room file="refraction/10-bridge-party.xml" x="-2" y="3"/>
  </chapter>
  <chapter title="Curves" hue="268" look="dome"
    opening="Here they ground the great mirrors by hand, a year to each. Lift off the dust sheets."
    closing="The old dishes gather the light as if they had been put down yesterday.">
    <room file="reflection/16-dish-of-the-day.xml" x="-1" y="3"/>
    <room file="reflection/17-hourglass.xml" x="-1" y="4"/>
    <room file="reflection/18-whispering-gallery.xml" x="0" y="4"/>
    <room file="reflection/19-inside-out.xml" x="1" y="4"/>
    <room file="reflection/20-slingshot.xml" x="1" y="3"/>
  </chapter>
  <chapter title="Spectrum" hue="305" look="glasshouse"
    opening="The keeper hung prisms among her orchids. White, she said, is a crowd."
    closing="Seven colours lie along the tiles. The moths have come back.">
    <room file="refraction/11-pick-of-the-bunch.xml" x="2" y="3"/>
    <room file="refraction/12-white-again.xml" x="2" y="2"/>
    <room file="refraction/13-pecking-order.xml" x="3" y="2"/>
    <room file="refraction/14-early-leavers.xml" x="3" y="3"/>
    <room file="refraction/15-homeward-bound.xml" x="4" y="3"/>
  </chapter>
  <chapter title="Doors" hue="160" look="gatehouse"
    opening="The east range was locked from within. Its doors have no keyholes, only small glass eyes."
    closing="Every door stands open. A draught goes through, smelling of coal.">
    <room file="reflection/21-foot-in-the-door.xml" x="4" y="2"/>
    <room file="reflection/22-toll-road.xml" x="5" y="2"/>
    <room file="reflection/23-burning-bridges.xml" x="5" y="1"/>
    <room file="reflection/24-return-ticket.xml" x="4" y="1"/>
    <room file="reflection/25-jump-start.xml" x="3" y="1"/>
  </chapter>
  <chapter title="Heat" hue="18" look="foundry"
    opening="Ice has taken the foundry. Hold the light still, and be patient."
    closing="The pipes tick and grow warm. High above, snow slides off the dome.">
    <room file="reflection/26-third-time-lucky.xml" x="3" y="0"/>
    <room file="reflection/27-wax-and-wane.xml" x="4" y="0"/>
    <room file="reflection/28-leaky-buckets.xml" x="5" y="0"/>
    <room file="reflection/29-thin-ice.xml" x="5" y="-1"/>
    <room file="reflection/30-lean-on-me.xml" x="4" y="-1"/>
  </chapter>
  <chapter title="Lenses" hue="235" look="dome"
    opening="One stair is left. The lenses wait beside it in their felt, each numbered in her hand."
    closing="The last lens settles into its ring. Overhead, the shutters begin to move.">
    <room file="refraction/16-string-of-pearls.xml" x="4" y="-2"/>
    <room file="refraction/17-eye-of-the-needle.xml" x="3" y="-2"/>
    <room file="refraction/18-there-and-back.xml" x="2" y="-2"/>
    <room file="refraction/19-newtons-sieve.xml" x="2" y="-1"/>
    <room file="refraction/20-grand-optic.xml" x="0" y="0"/>
  </chapter>
  <chapter title="Rings" hue="255" look="cistern" bonus="true"
    opening="Under the dome is a stair that no plan shows. What goes in here comes out there."
    closing="You come out where you went in, and the light is there before you.">
    <room file="beyond/01-same-heading.xml" x="1" y="-3"/>
    <room file="beyond/02-lap-of-honour.xml" x="2" y="-3"/>
    <room file="beyond/03-meeting-point.xml" x="2" y="-4"/>
    <room file="beyond/04-moving-goalposts.xml" x="1" y="-4"/>
    <room file="beyond/05-russian-dolls.xml" x="1" y="-5"/>
  </chapter>
  <chapter title="Clockwork" hue="40" look="clockroom" bonus="true"
    opening="The sky turns, and the telescope must turn with it. The clock stopped at ten past four."
    closing="Eleven minutes past four.">
    <room file="beyond/06-steady-on.xml" x="2" y="-5"/>
    <room file="beyond/07-in-step.xml" x="3" y="-5"/>
    <room file="beyond/08-stop-the-clock.xml" x="4" y="-5"/>
    <room file="beyond/09-a-moments-peace.xml" x="5" y="-5"/>
    <room file="beyond/10-winding-up.xml" x="5" y="-4"/>
  </chapter>
  <chapter title="The Lodge" hue="205" look="gatehouse" after="Mirrors"
    opening="The porter passed his nights with a board and a box of mirrors. Each has its socket."
    closing="His kettle is still on the hob. He would have asked you to stay.">
    <room file="masterworks/01-back-stairs.xml" x="-5" y="-4"/>
    <room file="masterworks/02-overshoot.xml" x="-5" y="-3"/>
    <room file="masterworks/03-borrowed-road.xml" x="-6" y="-3"/>
    <room file="masterworks/04-night-watch.xml" x="-6" y="-4"/>
  </chapter>
  <chapter title="The Chart Room" hue="35" look="library" after="Shares"
    opening="Every star had one right place on these charts. So has every mirror."
    closing="The charts lie flat under the lamps, and no star is out of place.">
    <room file="masterworks/05-second-opinion.xml" x="-7" y="1"/>
    <room file="masterworks/06-barter.xml" x="-7" y="0"/>
    <room file="masterworks/07-echo.xml" x="-8" y="0"/>
    <room file="masterworks/08-fair-thirds.xml" x="-8" y="1"/>
  </chapter>
  <chapter title="The Vaults" hue="280" look="gatehouse" after="Heat"
    opening="The thaw has freed a door. Behind it are the problems that the keeper set for herself."
    closing="In the margin of the last one she has pencilled: well, then.">
    <room file="masterworks/09-sixty-four.xml" x="6" y="3"/>
    <room file="masterworks/10-perpetual-light.xml" x="7" y="3"/>
    <room file="masterworks/11-twice-told.xml" x="7" y="4"/>
    <room file="masterworks/12-colour-wheel.xml" x="6" y="4"/>
  </chapter>
  <chapter title="The Well House" hue="190" look="cistern" after="Trapped Light"
    opening="Blocks of glass stand round the well, cold as the water."
    closing="Light reaches the bottom of the well. It is full of coins.">
    <room file="masterworks/13-other-halves.xml" x="-6" y="3"/>
    <room file="masterworks/14-palindromes.xml" x="-7" y="3"/>
    <room file="masterworks/15-warp-and-weft.xml" x="-7" y="4"/>
    <room file="masterworks/16-leaded-light.xml" x="-6" y="4"/>
  </chapter>
  <chapter title="The Orangery" hue="95" look="glasshouse" after="Spectrum"
    opening="Each bed here was grown under a colour of its own."
    closing="By morning there will be blossom.">
    <room file="masterworks/17-nautilus.xml" x="3" y="4"/>
    <room file="masterworks/18-harmonics.xml" x="4" y="4"/>
    <room file="masterworks/19-knights-move.xml" x="4" y="5"/>
    <room file="masterworks/20-analemma.xml" x="3" y="5"/>
  </chapter>
  <chapter title="The Cabinet" hue="320" look="library" after="Lenses"
    opening="The finest glass was kept in these drawers, and shown to nobody."
    closing="Every drawer is open, and the ceiling swims with colour.">
    <room file="masterworks/21-wasp-waist.xml" x="6" y="-2"/>
    <room file="masterworks/22-orrery.xml" x="7" y="-2"/>
    <room file="masterworks/23-parting-company.xml" x="7" y="-3"/>
    <room file="masterworks/24-bishops-tour.xml" x="6" y="-3"/>
  </chapter>
  <chapter title="The Grotto" hue="165" look="cistern" after="Trapped Light"
    opening="Past the cistern the builders left the rock as they found it. Nothing here is marked out for you."
    closing="The wet walls glitter like a second sky.">
    <room file="masterworks/25-shuttle.xml" x="-3" y="4"/>
    <room file="masterworks/26-gossip.xml" x="-4" y="4"/>
    <room file="masterworks/27-all-change.xml" x="-4" y="5"/>
    <room file="masterworks/28-dovetail.xml" x="-3" y="5"/>
  </chapter>
  <chapter title="The Long Gallery" hue="250" look="dome" after="Lenses"
    opening="Her instruments stand in a row, each one half finished."
    closing="They are finished now. There is room on the plate for a second name.">
    <room file="masterworks/29-pinpoint.xml" x="3" y="-3"/>
    <room file="masterworks/30-crystal-gazing.xml" x="4" y="-3"/>
    <room file="masterworks/31-purple-fringe.xml" x="4" y="-4"/>
    <room file="masterworks/32-pilot-light.xml" x="3" y="-4"/>
  </chapter>
  <chapter title="The Engine House" hue="8" look="foundry" after="Heat"
    opening="These engines ran on light, and did one thing after another. Mind the order."
    closing="The flywheel turns over. You can feel it through the floor.">
    <room file="masterworks/33-heating-coil.xml" x="7" y="0"/>
    <room file="masterworks/34-slow-fuse.xml" x="7" y="1"/>
    <room file="masterworks/35-call-and-answer.xml" x="8" y="1"/>
    <room file="masterworks/36-spitting-image.xml" x="8" y="0"/>
  </chapter>
  <chapter title="The Orrery" hue="48" look="clockroom" after="Clockwork"
    opening="Brass planets hang in the dark, each waiting for its moment."
    closing="The little worlds go round. On the third, a pinprick of light.">
    <room file="masterworks/37-all-roads.xml" x="6" y="-4"/>
    <room file="masterworks/38-two-wrongs.xml" x="7" y="-4"/>
    <room file="masterworks/39-cats-cradle.xml" x="7" y="-5"/>
    <room file="masterworks/40-music-of-the-spheres.xml" x="6" y="-5"/>
  </chapter>
</pack>
