<?xml version="1.0"?>
<phpunit bootstrap="bootstrap.php" cacheResult="false" failOnRisky="true" failOnWarning="true" failOnSkipped="true" failOnEmptyTestSuite="true" convertDeprecationsToExceptions="true" beStrictAboutOutputDuringTests="true">
	<testsuites>
		<testsuite name="site">
			<directory suffix="Test.php">.</directory>
			<exclude>network</exclude>
		</testsuite>
		<testsuite name="network">
			<directory suffix="Test.php">network</directory>
		</testsuite>
	</testsuites>
</phpunit>
