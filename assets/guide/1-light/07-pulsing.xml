<puzzle format="1" title="Pulsing laser" width="14" height="7"
        intro="It shines for a part of each period, and may start late. A target needs light that stays for a moment.">
  <laser id="it" x="1.5" y="4.8" color="cyan" period="3"/>
  <laser x="1.5" y="2.2" color="orange" period="3" delay="1.5"/>
  <target x="11.5" y="4.8"/>
  <target x="11.5" y="2.2"/>
</puzzle>
