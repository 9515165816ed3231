<pack format="1" id="campaign" title="The campaign">
  <chapter title="Mirrors" hue="218" look="gatehouse">
    <room file="reflection/01-first-light.xml" x="-2" y="-2"/>
    <room file="reflection/02-one-step-back.xml" x="-1" y="-2"/>
    <room file="reflection/03-plait.xml" x="0" y="-2"/>
    <room file="reflection/04-watch-your-back.xml" x="0" y="-1"/>
    <room file="reflection/05-give-and-take.xml" x="1" y="-1"/>
  </chapter>
  <chapter title="Rails" hue="195" look="library">
    <room file="reflection/06-right-on-track.xml" x="2" y="-1"/>
    <room file="reflection/07-ducks-and-drakes.xml" x="3" y="-1"/>
    <room file="reflection/08-elbow-room.xml" x="3" y="-2"/>
    <room file="reflection/09-cut-to-fit.xml" x="4" y="-2"/>
    <room file="reflection/10-round-robin.xml" x="5" y="-2"/>
  </chapter>
  <chapter title="Glass" hue="172" look="glasshouse">
    <room file="refraction/01-sidestep.xml" x="6" y="-2"/>
    <room file="refraction/02-over-the-hill.xml" x="6" y="-1"/>
    <room file="refraction/03-thick-and-thin.xml" x="7" y="-1"/>
    <room file="refraction/04-breaking-ranks.xml" x="7" y="0"/>
    <room file="refraction/05-changing-lanes.xml" x="6" y="0"/>
  </chapter>
  <chapter title="Shares" hue="140" look="library">
    <room file="reflection/11-second-helping.xml" x="5" y="0"/>
    <room file="reflection/12-common-ground.xml" x="4" y="0"/>
    <room file="reflection/13-over-the-wall.xml" x="4" y="1"/>
    <room file="reflection/14-sorting-office.xml" x="3" y="1"/>
    <room file="reflection/15-every-last-drop.xml" x="3" y="0"/>
  </chapter>
  <chapter title="Trapped Light" hue="205" look="cistern">
    <room file="refraction/06-about-turn.xml" x="2" y="0"/>
    <room file="refraction/07-sheep-and-goats.xml" x="1" y="0"/>
    <room file="refraction/08-wiretap.xml" x="0" y="0"/>
    <room file="refraction/09-odds-and-evens.xml" x="0" y="1"/>
    <room file="refraction/10-bridge-party.xml" x="-1" y="1"/>
  </chapter>
  <chapter title="Curves" hue="268" look="dome">
    <room file="reflection/16-dish-of-the-day.xml" x="-1" y="2"/>
    <room file="reflection/17-hourglass.xml" x="-1" y="3"/>
    <room file="reflection/18-whispering-gallery.xml" x="0" y="3"/>
    <room file="reflection/19-inside-out.xml" x="1" y="3"/>
    <room file="reflection/20-slingshot.xml" x="1" y="2"/>
  </chapter>
  <chapter title="Spectrum" hue="305" look="glasshouse">
    <room file="refraction/11-pick-of-the-bunch.xml" x="2" y="2"/>
    <room file="refraction/12-white-again.xml" x="3" y="2"/>
    <room file="refraction/13-early-leavers.xml" x="3" y="3"/>
    <room file="refraction/14-pecking-order.xml" x="4" y="3"/>
    <room file="refraction/15-homeward-bound.xml" x="5" y="3"/>
  </chapter>
  <chapter title="Doors" hue="160" look="gatehouse">
    <room file="reflection/21-foot-in-the-door.xml" x="5" y="4"/>
    <room file="reflection/22-toll-road.xml" x="5" y="5"/>
    <room file="reflection/23-burning-bridges.xml" x="4" y="5"/>
    <room file="reflection/24-return-ticket.xml" x="3" y="5"/>
    <room file="reflection/25-jump-start.xml" x="3" y="6"/>
  </chapter>
  <chapter title="Heat" hue="18" look="foundry">
    <room file="reflection/26-third-time-lucky.xml" x="2" y="6"/>
    <room file="reflection/27-wax-and-wane.xml" x="1" y="6"/>
    <room file="reflection/28-leaky-buckets.xml" x="1" y="5"/>
    <room file="reflection/29-thin-ice.xml" x="0" y="5"/>
    <room file="reflection/30-lean-on-me.xml" x="-1" y="5"/>
  </chapter>
  <chapter title="Lenses" hue="235" look="dome">
    <room file="refraction/16-string-of-pearls.xml" x="-1" y="6"/>
    <room file="refraction/17-eye-of-the-needle.xml" x="-1" y="7"/>
    <room file="refraction/18-there-and-back.xml" x="0" y="7"/>
    <room file="refraction/19-newtons-sieve.xml" x="0" y="8"/>
    <room file="refraction/20-grand-optic.xml" x="1" y="8"/>
  </chapter>
  <chapter title="Rings" hue="255" look="cistern" bonus="true">
    <room file="beyond/01-same-heading.xml" x="2" y="8"/>
    <room file="beyond/02-lap-of-honour.xml" x="3" y="8"/>
    <room file="beyond/03-meeting-point.xml" x="4" y="8"/>
    <room file="beyond/04-moving-goalposts.xml" x="4" y="7"/>
    <room file="beyond/05-russian-dolls.xml" x="5" y="7"/>
  </chapter>
  <chapter title="Clockwork" hue="40" look="clockroom" bonus="true">
    <room file="beyond/06-steady-on.xml" x="6" y="7"/>
    <room file="beyond/07-in-step.xml" x="7" y="7"/>
    <room file="beyond/08-stop-the-clock.xml" x="7" y="8"/>
    <room file="beyond/09-a-moments-peace.xml" x="8" y="8"/>
    <room file="beyond/10-winding-up.xml" x="9" y="8"/>
  </chapter>
</pack>
